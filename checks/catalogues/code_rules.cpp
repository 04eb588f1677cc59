// Catalogues of codes, such as a page of error numbers.
#include "checks/catalogues/rules.h"
#include "infer/file_kinds.h"
#include "scan/lexer.h"

namespace repogate {
namespace {

using Codes = std::map<std::string, size_t>; // each with the offset of its first use

Codes codesIn(const Regex& pattern, std::string_view text) {
    Codes codes;
    pattern.forEachMatch(text, [&](const Regex::Groups& groups) {
        const size_t at = offsetIn(text, groups[0]);
        // E0001 is not in E00012.
        if (groups[0].empty() || (isAlnum(groups[0].front()) && isAlnum(charAt(text, at - 1))) ||
            (isAlnum(groups[0].back()) && isAlnum(charAt(text, at + groups[0].size()))))
            return;
        codes.try_emplace(std::string(groups[0]), at);
    });
    return codes;
}

std::vector<Codes> codesInFiles(const Project& project, const Regex& pattern, const FileIds& ids) {
    std::vector<Codes> codes(ids.size());
    project.inParallel(ids.size(), [&](size_t i) {
        const Language* language = languageOf(project.files().path(ids[i]));
        // Beside the sources there may be images and other files that are not text.
        if (language == nullptr && isBinary(project.files(), ids[i])) return;
        std::string buffer;
        const std::string_view text = project.files().readText(ids[i], buffer).value_or("");
        if (!pattern.foundIn(text)) return;
        codes[i] = language != nullptr ? codesIn(pattern, Source(text, *language).withoutComments({0, text.size()}))
                                       : codesIn(pattern, text);
    });
    return codes;
}

StringSet allCodes(const std::vector<Codes>& files) {
    StringSet all;
    for (const Codes& codes : files) {
        for (const auto& [code, offset] : codes) all.insert(code);
    }
    return all;
}

} // namespace

void checkCodes(const Project& project, const Regex& pattern, const FileIds& catalogues, const FileIds& sources,
                Findings& findings) {
    const Snapshot& files = project.files();
    const std::vector<Codes> listed = codesInFiles(project, pattern, catalogues);
    const std::vector<Codes> used = codesInFiles(project, pattern, sources);
    const StringSet allListed = allCodes(listed);
    const StringSet allUsed = allCodes(used);
    if (allListed.empty() && allUsed.empty())
        fail("{}: the pattern {} finds no code in it or in its sources", files.path(catalogues[0]), pattern.pattern());
    findings.count("codes", allListed.size());
    for (size_t i = 0; i < sources.size(); ++i) {
        for (const auto& [code, offset] : used[i]) {
            if (!allListed.contains(code))
                findings
                    .add("catalogues/missing", files.place(sources[i], offset), code, "{} is not in {}", code,
                         files.path(catalogues[0]))
                    .group = code;
        }
    }
    for (size_t i = 0; i < catalogues.size(); ++i) {
        for (const auto& [code, offset] : listed[i]) {
            if (!allUsed.contains(code))
                findings.add("catalogues/unused", files.place(catalogues[i], offset), code, "no source uses {}", code);
        }
    }
}

} // namespace repogate
