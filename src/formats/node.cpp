#include "formats/node.h"

#include "base/error.h"
#include "base/limits.h"

namespace repogate {
namespace {

void refuseRepeatedKeys(const Node& map) {
    std::vector<const Node*> sorted;
    sorted.reserve(map.items.size());
    for (const Node& item : map.items) sorted.push_back(&item);
    std::sort(sorted.begin(), sorted.end(),
              [](const Node* a, const Node* b) { return a->key != b->key ? a->key < b->key : a < b; });
    for (size_t i = 1; i < sorted.size(); ++i) {
        if (sorted[i]->key == sorted[i - 1]->key) failAt(sorted[i]->keyOffset, "duplicate key '{}'", sorted[i]->key);
    }
}

} // namespace

const Node* Node::find(std::string_view name) const {
    if (!isMap()) return nullptr;
    const auto found = std::find_if(items.begin(), items.end(), [&](const Node& item) { return item.key == name; });
    return found == items.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view name) const {
    static const Node absent;
    const Node* found = find(name);
    return found == nullptr ? absent : *found;
}

Strings Node::texts() const {
    Strings result;
    if (isScalar()) result.push_back(text);
    for (const Node& item : items) result.push_back(item.text);
    return result;
}

void NodeBuilder::open(Node::Kind kind, size_t offset) {
    if (open_.size() >= limits::nesting) failAt(offset, "nested more than {} levels deep", limits::nesting);
    open_.push_back({{.kind = kind, .offset = static_cast<uint32_t>(offset)}});
}

const Node& NodeBuilder::close() {
    Node finished = std::move(open_.back().node);
    open_.pop_back();
    if (finished.isMap()) refuseRepeatedKeys(finished);
    return attach(std::move(finished));
}

void NodeBuilder::add(Node node) { attach(std::move(node)); }

const Node& NodeBuilder::attach(Node node) {
    if (open_.empty()) return root_ = std::move(node);
    Open& parent = open_.back();
    if (parent.node.isList()) return parent.node.items.emplace_back(std::move(node));

    parent.awaitsValue = !parent.awaitsValue;
    if (parent.awaitsValue) {
        if (node.isList() || node.isMap()) failAt(node.offset, "a key must be plain text");
        return parent.node.items.emplace_back(Node{.keyOffset = node.offset, .key = std::move(node.text)});
    }
    Node& entry = parent.node.items.back();
    node.key = std::move(entry.key);
    node.keyOffset = entry.keyOffset;
    // A parser places an empty value at whatever follows it.
    if (node.isNull()) node.offset = node.keyOffset;
    return entry = std::move(node);
}

} // namespace repogate
