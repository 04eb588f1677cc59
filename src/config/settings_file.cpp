#include "config/settings_file.h"

#include "base/nearest.h"
#include "base/paths.h"
#include "formats/yaml.h"

#include <cmath>

namespace repogate {
namespace {

std::string labelOf(const Node& node) { return node.key.empty() ? "this" : formatted("'{}'", node.key); }

} // namespace

SettingsFile::SettingsFile(std::string path, std::string text)
    : path_(std::move(path)), text_(std::move(text)), lines_(text_),
      root_(parsingFile(path_, text_, [&] { return parseYaml(text_); })) {}

void SettingsFile::refuse(const Node& node, std::string_view cause) const {
    fail("{}: {}", describe(place(node)), cause);
}

void SettingsFile::expectKeys(const Node& node, const Views& keys) const {
    for (const Node& entry : entries(node)) {
        if (isAmong(entry.key, keys)) continue;
        refuse({.offset = entry.keyOffset}, formatted("unknown key '{}'{} (valid keys: {})", entry.key,
                                                      didYouMean(entry.key, keys), joined(keys, ", ")));
    }
}

const Node& SettingsFile::required(const Node& map, std::string_view key) const {
    if (map[key].isNull()) refuse(map, formatted("'{}' is required here", key));
    return map[key];
}

const std::vector<Node>& SettingsFile::entries(const Node& node) const {
    if (!node.isMap() && !node.isNull()) refuse(node, formatted("{} must be a map of keys and values", labelOf(node)));
    return node.items;
}

std::vector<const Node*> SettingsFile::items(const Node& node) const {
    if (node.isScalar() || node.isMap()) return {&node};
    std::vector<const Node*> list;
    for (const Node& item : node.items) {
        if (item.isNull()) refuse(item, formatted("{} has an empty item", labelOf(node)));
        list.push_back(&item);
    }
    return list;
}

std::string SettingsFile::text(const Node& node) const {
    if (!node.isScalar()) refuse(node, formatted("{} must be a single value", labelOf(node)));
    return node.text;
}

std::optional<std::string> SettingsFile::optionalText(const Node& node) const {
    if (node.isNull()) return std::nullopt;
    return text(node);
}

Strings SettingsFile::texts(const Node& node) const {
    Strings list;
    for (const Node* item : items(node)) list.push_back(text(*item));
    return list;
}

size_t SettingsFile::choice(const Node& node, const Views& words) const {
    const std::string word = lowered(trimmed(text(node)));
    const auto found = std::find(words.begin(), words.end(), word);
    if (found == words.end()) {
        refuse(node, formatted("{} must be one of {}, not '{}'", labelOf(node), joined(words, ", "), node.text));
    }
    return static_cast<size_t>(found - words.begin());
}

double SettingsFile::number(const Node& node) const {
    const auto value = parseNumber(text(node));
    if (!value || !std::isfinite(*value) || *value < 0) {
        refuse(node, formatted("{} must be a number such as 12 or 0.5, not '{}'", labelOf(node), node.text));
    }
    return *value;
}

Regex SettingsFile::regex(const Node& node) const {
    Regex pattern(text(node));
    if (const std::string problem = pattern.problem(); !problem.empty()) refuse(node, "bad regex: " + problem);
    return pattern;
}

std::string SettingsFile::checkedPath(const Node& node, std::string_view written) const {
    auto normal = normalPath(written);
    if (!normal) refuse(node, formatted("'{}' is outside the repository", written));
    return std::move(*normal);
}

Globs SettingsFile::globs(const Node& node) const {
    Globs list;
    for (const Node* item : items(node)) list.emplace_back(path(*item));
    return list;
}

Exemption SettingsFile::exemption(const Node& entry) const {
    Exemption result{std::string(trimmed(optionalText(entry["reason"]).value_or(""))), std::nullopt, place(entry)};
    if (result.reason.empty()) refuse(entry, "this entry needs a reason");
    if (const auto until = optionalText(entry["until"])) {
        try {
            result.until = parseDate(*until);
        } catch (const Error& error) {
            refuse(entry["until"], error.what());
        }
    }
    return result;
}

std::string SettingsFile::withEntries(std::string_view key, const Strings& added) const {
    const std::string_view newline = contains(text_, "\r\n") ? "\r\n" : "\n";
    const Node* list = root_.find(key);
    std::string result = text_;
    if (!result.empty() && !result.ends_with('\n')) result += newline;

    if (list != nullptr && list->isList() && text_[list->offset] == '[') {
        const std::string separator = formatted("{}    ", newline);
        result.insert(list->offset + 1,
                      separator + joined(added, "," + separator) + (list->items.empty() ? "" : "," + separator));
    } else {
        const bool hasItems = list != nullptr && list->isList();
        const std::string indent(hasItems ? list->offset - lineStart(text_, list->offset) : 2, ' ');
        std::string lines = list == nullptr ? formatted("{}:{}", key, newline) : "";
        for (const std::string& entry : added) lines += formatted("{}- {}{}", indent, entry, newline);
        const bool isLast = list == nullptr || list == &root_.items.back();
        result.insert(isLast ? result.size() : lineStart(text_, (list + 1)->keyOffset), lines);
    }

    size_t count = 0;
    try {
        count = parseYaml(result)[key].items.size();
    } catch (const ParseError&) {
        count = 0;
    }
    if (count != (list == nullptr ? 0 : list->items.size()) + added.size()) {
        refuse(list == nullptr ? root_ : *list,
               formatted("cannot add entries here; write '{}' as a list, one '- ' a line", key));
    }
    return result;
}

} // namespace repogate
