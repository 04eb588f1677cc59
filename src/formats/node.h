#pragma once

#include "base/text.h"

namespace repogate {

// A YAML or JSON value, with its place in the text. Numbers and truth values are scalars, as written.
struct Node {
    enum class Kind : uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    uint32_t offset = 0;
    uint32_t keyOffset = 0;
    std::string key; // when the parent is a map
    std::string text;
    std::vector<Node> items;

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isMap() const { return kind == Kind::Map; }

    [[nodiscard]] const Node* find(std::string_view name) const;
    // A null node when there is no such key.
    [[nodiscard]] const Node& operator[](std::string_view name) const;
    // The texts of a list's items, or a scalar's own.
    [[nodiscard]] Strings texts() const;
};

// Builds the tree from a parser's events. Throws ParseError on a repeated key, or on nesting over the limit.
class NodeBuilder {
public:
    void open(Node::Kind kind, size_t offset);
    // Returns the finished list or map, valid until the next event.
    const Node& close();
    // Within a map, keys and values alternate.
    void add(Node node);
    Node take() { return std::move(root_); }

private:
    struct Open {
        Node node;
        bool awaitsValue = false;
    };
    const Node& attach(Node node);

    std::vector<Open> open_;
    Node root_;
};

} // namespace repogate
