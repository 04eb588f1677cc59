#include "catalogue/catalogue.h"

#include "base/error.h"
#include "base/paths.h"
#include "catalogue/embedded.h"

namespace repogate {
namespace {

const EmbeddedNode* rootOf(std::string_view name) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name == name) return file.root;
    }
    fail("no catalogue {} is compiled in", name);
}

void inflate(const EmbeddedNode*& next, Node& node) {
    const EmbeddedNode& embedded = *next++;
    node.kind = static_cast<Node::Kind>(embedded.kind);
    node.key = embedded.key;
    node.text = embedded.text;
    node.items.resize(embedded.itemCount);
    for (Node& item : node.items) inflate(next, item);
}

} // namespace

Node catalogue(std::string_view name) {
    const EmbeddedNode* next = rootOf(name);
    Node root;
    inflate(next, root);
    return root;
}

std::string_view catalogueText(std::string_view name) { return rootOf(name)->text; }

Views catalogueNames(std::string_view folder) {
    Views names;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (folderOf(file.name) == folder) names.push_back(file.name);
    }
    return names;
}

} // namespace repogate
