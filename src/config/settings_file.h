#pragma once

#include "base/glob.h"
#include "base/regex.h"
#include "findings/exemptions.h"
#include "formats/node.h"

namespace repogate {

// Strict reading of a YAML file of the tool's own. Every complaint is an Error that names the file and the line.
class SettingsFile {
public:
    SettingsFile(std::string path, std::string text);
    SettingsFile(const SettingsFile&) = delete;
    SettingsFile& operator=(const SettingsFile&) = delete;

    [[nodiscard]] const Node& root() const { return root_; }
    [[nodiscard]] Place place(const Node& node) const { return lines_.place(path_, node.offset); }
    [[noreturn]] void refuse(const Node& node, std::string_view cause) const;

    // The node must be a map, or absent, with no other keys than these.
    void expectKeys(const Node& node, const Views& keys) const;
    [[nodiscard]] const Node& required(const Node& map, std::string_view key) const;
    // The entries of a map whose keys the user chooses.
    [[nodiscard]] const std::vector<Node>& entries(const Node& node) const;
    // The items of a list; a single value is a list of one.
    [[nodiscard]] std::vector<const Node*> items(const Node& node) const;

    [[nodiscard]] std::string text(const Node& node) const;
    [[nodiscard]] std::optional<std::string> optionalText(const Node& node) const;
    [[nodiscard]] Strings texts(const Node& node) const;
    // The index of the word, in any letter case.
    [[nodiscard]] size_t choice(const Node& node, const Views& words) const;
    // Not negative.
    [[nodiscard]] double number(const Node& node) const;
    [[nodiscard]] Regex regex(const Node& node) const;
    // A path or glob from the root, which it may not leave.
    [[nodiscard]] std::string path(const Node& node) const { return checkedPath(node, text(node)); }
    [[nodiscard]] std::string keyAsPath(const Node& node) const { return checkedPath(node, node.key); }
    [[nodiscard]] Globs globs(const Node& node) const;
    // The `reason` and `until` of an entry.
    [[nodiscard]] Exemption exemption(const Node& entry) const;

    // The file's text with more entries, each one line of flow YAML, in a top-level list. Nothing else changes.
    [[nodiscard]] std::string withEntries(std::string_view key, const Strings& entries) const;

private:
    [[nodiscard]] std::string checkedPath(const Node& node, std::string_view path) const;

    std::string path_;
    std::string text_;
    LineIndex lines_;
    Node root_;
};

} // namespace repogate
