#include "formats/yaml.h"

#include "base/error.h"
#include "base/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace repogate {
namespace {

struct Weight {
    size_t bytes = 0;
    size_t depth = 0;
};

Weight weigh(const Node& node) {
    Weight weight{sizeof(Node) + node.key.size() + node.text.size(), 1};
    for (const Node& item : node.items) {
        const Weight inner = weigh(item);
        weight = {weight.bytes + inner.bytes, std::max(weight.depth, inner.depth + 1)};
    }
    return weight;
}

void expandMerges(Node& node) {
    for (Node& item : node.items) expandMerges(item);
    const Node* merge = node.find("<<");
    if (merge == nullptr) return;
    const std::vector<Node> sources = merge->isList() ? merge->items : std::vector<Node>{*merge};
    std::erase_if(node.items, [](const Node& item) { return item.key == "<<"; });
    StringSet present;
    for (const Node& item : node.items) present.insert(item.key);
    for (const Node& source : sources) {
        for (const Node& item : source.items) {
            if (present.insert(item.key).second) node.items.push_back(item);
        }
    }
}

// yaml-cpp's own tree has slow look-ups and accepts repeated keys, alias cycles and unclosed quotes.
class YamlEvents final : public YAML::EventHandler {
public:
    explicit YamlEvents(std::string_view text) : text_(text) {}
    std::vector<Node> documents;

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On some stray characters the parser starts empty documents for ever.
        if (mark.pos == documentStart_) failAt(offsetOf(mark), "unexpected character");
        documentStart_ = mark.pos;
        anchors_.clear();
    }
    void OnDocumentEnd() override {
        Node document = builder_.take();
        if (!document.isNull()) documents.push_back(std::move(document));
    }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.offset = offsetOf(mark)}, anchor); }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        refuseUnclosedQuote(offsetOf(mark));
        add({.kind = Node::Kind::Scalar, .offset = offsetOf(mark), .text = value}, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) failAt(offsetOf(mark), "an alias refers to the value that holds it");
        builder_.add(copyOf(found->second));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(Node::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(Node::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    static uint32_t offsetOf(const YAML::Mark& mark) { return static_cast<uint32_t>(std::max(mark.pos, 0)); }

private:
    Node copyOf(const Node& node) {
        const Weight weight = weigh(node);
        copiedBytes_ += weight.bytes;
        if (copiedBytes_ > limits::parsedFileBytes || weight.depth + openAnchors_.size() > limits::nesting) {
            failAt(node.offset, "aliases expand beyond the limits of {} MiB and {} levels",
                   limits::parsedFileBytes / limits::mebibyte, limits::nesting);
        }
        return node;
    }
    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
        builder_.add(std::move(node));
    }
    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        builder_.open(kind, offsetOf(mark));
        openAnchors_.push_back(anchor);
    }
    void close() {
        const Node& finished = builder_.close();
        const YAML::anchor_t anchor = openAnchors_.back();
        openAnchors_.pop_back();
        if (anchor != YAML::NullAnchor) anchors_[anchor] = copyOf(finished);
    }
    void refuseUnclosedQuote(size_t start) const {
        if (start >= text_.size() || (text_[start] != '"' && text_[start] != '\'')) return;
        const char quote = text_[start];
        for (size_t at = start + 1; at < text_.size(); ++at) {
            const bool escapes = quote == '"' ? text_[at] == '\\' : text_.substr(at, 2) == "''";
            if (escapes) {
                ++at;
            } else if (text_[at] == quote) {
                return;
            }
        }
        failAt(start, "this quote is never closed");
    }

    std::string_view text_;
    NodeBuilder builder_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::vector<YAML::anchor_t> openAnchors_;
    size_t copiedBytes_ = 0;
    int documentStart_ = -1;
};

} // namespace

Node parseYaml(std::string_view text) {
    YamlEvents events(text);
    try {
        std::istringstream stream{std::string(text)};
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(events)) {}
    } catch (const YAML::Exception& error) {
        failAt(YamlEvents::offsetOf(error.mark), "not valid YAML: {}", error.msg);
    }
    Node root;
    if (events.documents.size() == 1) root = std::move(events.documents[0]);
    if (events.documents.size() > 1) root = {.kind = Node::Kind::List, .items = std::move(events.documents)};
    if (contains(text, "<<")) expandMerges(root);
    return root;
}

std::string yamlScalar(std::string_view text) {
    const auto isPlain = [](char c) { return isAlnum(c) || contains("_-./ ", c); };
    const Views otherTypes{"null", "true", "false", "yes", "no", "on", "off"};
    if (!text.empty() && isAlpha(text[0]) && text.back() != ' ' && allOf(text, isPlain) &&
        !isAmong(lowered(text), otherTypes)) {
        return std::string(text);
    }
    const auto isControl = [](char c) { return isAscii(c) && (c < ' ' || c == '\x7F'); };
    if (!anyOf(text, isControl)) return formatted("'{}'", replaced(text, "'", "''"));
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += isControl(c) ? formatted("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
    }
    return quoted + '"';
}

} // namespace repogate
