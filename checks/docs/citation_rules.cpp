// Pages that are about the code: what they put in backticks must be there.
#include "base/paths.h"
#include "checks/docs/rules.h"
#include "claims/advice.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

void reportStaleStamp(const Project& project, const Page& page, const Markdown& markdown, std::string_view text,
                      FileIds cited, Findings& findings) {
    static const Regex stamp(R"((?i)\bas of\W{1,4}(?:commit\W{1,4})?([0-9a-f]{7,64})\b)");
    const Snapshot& files = project.files();
    sortUnique(cited);
    for (const Span block : markdown.prose) {
        Regex::Groups groups;
        if (!stamp.search(block.of(text), 0, groups)) continue;
        const Place place = files.place(page.file, offsetIn(text, groups[0]));
        const auto commit = files.git() != nullptr ? files.git()->commitNamed(groups[1]) : std::nullopt;
        if (!commit) return findings.unchecked(place, formatted("{} is not a commit in this clone", groups[1]));
        Strings changed = pathsChangedSince(files, *commit);
        std::erase_if(changed, [&](const std::string& path) {
            return files.find(path) == page.file || !std::binary_search(cited.begin(), cited.end(), files.find(path));
        });
        if (changed.empty()) return;
        findings.add("docs/stale-stamp", place, groups[1], "{} changed after {}{}", changed[0], groups[1],
                     changed.size() > 1
                         ? formatted(", as did {} that this page cites", counted(changed.size() - 1, "more file"))
                         : "");
        return;
    }
}

void checkCitingPage(const Project& project, const Page& page, Advisor& advisor, Findings& findings) {
    const Snapshot& files = project.files();
    const std::string_view text = files.text(page.file).value_or("");
    const std::string_view folder = folderOf(files.path(page.file));
    const Markdown markdown = parsePage(page, text);
    const IdIndex& ids = requirementIds(project);
    const Resolver resolver(project, folder, Resolver::Mode::Page, &ids);
    std::unordered_set<std::shared_ptr<const CitedTests>> cited;

    const auto check = [&](std::string_view code) {
        Citations citations;
        resolver.resolvePiece({.text = code, .isMarked = true, .standsAlone = true}, {}, citations);
        for (const IdIndex::Hit& hit : ids.findIn(code)) {
            findings.count("citations", hit.span.size() == code.size() ? 1 : 0);
            if (hit.unknown == code)
                findings.add("docs/missing-citation", files.place(page.file, offsetIn(text, code)), code,
                             "no matrix defines {}", code);
        }
        for (const Citation& citation : citations) {
            findings.count(citation.outcome == Citation::Outcome::Unchecked ? "unchecked" : "citations", 1);
            if (citation.outcome == Citation::Outcome::Resolved) cited.insert(citation.tests);
            if (citation.outcome == Citation::Outcome::Resolved || citation.outcome == Citation::Outcome::Unchecked)
                continue;
            const Advisor::Advice advice = advisor.on(citation, folder);
            Finding& finding =
                findings.add("docs/missing-citation", files.place(page.file, offsetIn(text, citation.text)),
                             citation.text, "{}", advice.message);
            finding.help = advice.help;
            finding.group = advice.message;
            if (advice.newPath)
                finding.fix = Edit{offsetIn(text, citation.path), citation.path.size(), *advice.newPath};
        }
    };
    for (const Span block : markdown.prose) {
        for (const Span span : codeSpansIn(block.of(text)))
            check(insideCodeSpan(block.of(text), span).of(block.of(text)));
    }
    FileIds citedFiles;
    for (const auto& tests : cited) append(citedFiles, tests->files);
    reportStaleStamp(project, page, markdown, text, std::move(citedFiles), findings);
}

} // namespace

void reportCitations(const Project& project, const Pages& pages, Findings& findings) {
    FileIds ids;
    for (const auto& [glob, place] : project.config().docs.cite) {
        FileIds matched = project.readableFiles({glob});
        std::erase_if(matched, [&](FileId id) { return pages.find(id) == nullptr; });
        if (matched.empty()) fail("{}: {} matches no tracked page", describe(place), glob.pattern());
        append(ids, matched);
    }
    sortUnique(ids);
    Advisor advisor(project);
    for (const FileId id : ids) {
        if (pages.find(id)->wasRead) checkCitingPage(project, *pages.find(id), advisor, findings);
    }
}

} // namespace repogate
