#include "checks/artifacts/gitignore.h"

#include "base/paths.h"

namespace repogate {
namespace {

std::optional<IgnoreRules::Rule> parseIgnoreRule(std::string_view line, FileId file, uint32_t number) {
    while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
    const bool isNegated = line.starts_with('!');
    if (line.starts_with('#') || trimmed(line.substr(isNegated ? 1 : 0), "/").empty()) return std::nullopt;
    line.remove_prefix(isNegated ? 1 : 0);
    const bool isForFolders = line.ends_with('/');
    line.remove_suffix(isForFolders ? 1 : 0);
    // To git, braces are plain, `./` matches nothing, and `**` is special only as a whole component.
    if (line.starts_with("./")) return std::nullopt;
    Strings parts;
    for (const std::string_view part : split(line, '/'))
        parts.push_back(part == "**" ? "**" : replaced(replaced(part, "{", "\\{"), "**", "*"));
    const std::string_view name = baseName(line);
    return IgnoreRules::Rule{Glob(joined(parts, "/")),
                             std::string(name.substr(name.find_last_of("*?]\\") + 1)),
                             contains(line, '/'),
                             isNegated,
                             isForFolders,
                             file,
                             number};
}

} // namespace

IgnoreRules::IgnoreRules(const Snapshot& files) {
    for (FileId id = 0; id < files.size(); ++id) {
        // Git cannot read one that PowerShell wrote as UTF-16, so that ignores nothing.
        if (!hasTail(files.path(id), ".gitignore") || files.file(id).kind != FileKind::Regular ||
            contains(files.firstBytes(id, limits::mebibyte / 16), '\0'))
            continue;
        uint32_t number = 0;
        for (const std::string_view line : splitLines(files.text(id).value_or(""))) {
            if (auto rule = parseIgnoreRule(line, id, ++number))
                byFolder_[folderOf(files.path(id))].push_back(std::move(*rule));
        }
    }
}

// The last rule that matches, in the nearest file that has one, decides.
const IgnoreRules::Rule* IgnoreRules::ignoring(std::string_view path, bool isFolder) const {
    const std::string_view name = baseName(path);
    for (std::string_view folder = path; !folder.empty();) {
        folder = folderOf(folder);
        const auto rules = byFolder_.find(folder);
        if (rules == byFolder_.end()) continue;
        const std::string_view relative = path.substr(folder.empty() ? 0 : folder.size() + 1);
        for (auto rule = rules->second.rbegin(); rule != rules->second.rend(); ++rule) {
            if ((rule->isForFolders && !isFolder) ||
                (!rule->literalEnd.empty() && name.back() != rule->literalEnd.back()) ||
                !name.ends_with(rule->literalEnd))
                continue;
            if (rule->glob.matches(rule->isAnchored ? relative : name)) return rule->isNegated ? nullptr : &*rule;
        }
    }
    return nullptr;
}

} // namespace repogate
