// Rules on whether pages can be found, and whether they cover what they should.
#include "base/paths.h"
#include "checks/docs/rules.h"

namespace repogate {
namespace {

bool isRootPage(std::string_view path, const Site& site) {
    static const Views indexes{"docs/index.md", "docs/readme.md", "docs/summary.md", "docs/_sidebar.md"};
    // Another generator has a navigation of its own, which is not read here.
    return !isWithin(path, "docs") || isAmong(lowered(path), indexes) || site.listsEveryPage ||
           site.kind == Site::Kind::Other || (site.hasBlog && contains(path, "/posts/"));
}

std::string_view configuredPage(const Project& project, const std::string& path, const Place& setting) {
    const FileId file = project.files().resolve(path).file;
    if (file == noFile) fail("{}: {} is not a tracked file", describe(setting), path);
    return project.files().text(file).value_or("");
}

} // namespace

void reportOrphans(const Project& project, const Pages& pages, const LinkGraph& graph, Findings& findings) {
    const Snapshot& files = project.files();
    std::vector<bool> isReached(pages.list.size());
    std::vector<size_t> pending;
    const auto reach = [&](FileId file) {
        const Page* page = pages.find(file);
        const auto index = page == nullptr ? npos : static_cast<size_t>(page - pages.list.data());
        if (index == npos || isReached[index]) return;
        isReached[index] = true;
        pending.push_back(index);
    };
    for (const Page& page : pages.list) {
        if (isRootPage(files.path(page.file), *page.site)) reach(page.file);
    }
    for (const FileId file : graph.inNav) reach(file);
    StringSet foldersSeen;
    while (!pending.empty()) {
        const size_t index = pending.back();
        pending.pop_back();
        for (const FileId file : graph.pagesReachedFrom[index]) reach(file);
        for (const std::string& folder : graph.foldersReachedFrom[index]) {
            for (const FileId file :
                 foldersSeen.insert(folder).second && !folder.empty() ? files.under(folder) : FileIds{})
                reach(file);
        }
    }

    const bool wasAskedFor = project.config().docs.presence == Presence::Configured;
    for (size_t i = 0; i < pages.list.size(); ++i) {
        if (isReached[i]) continue;
        const std::string_view path = files.path(pages.list[i].file);
        Finding& finding =
            findings.add("docs/orphan-page", files.wholeFile(pages.list[i].file), path, "no link leads to this page");
        finding.group = wasAskedFor ? folderOf(path) : "docs";
        if (!wasAskedFor) finding.severity = Severity::Warning;
    }
}

void reportUnmentioned(const Project& project, Findings& findings) {
    for (const auto& [page, every, place] : project.config().docs.mentions) {
        const std::string_view text = configuredPage(project, page, place);
        for (const Glob& glob : every) {
            const Views entries = project.entriesMatching({glob, place});
            findings.count("mentions", entries.size());
            for (const std::string_view entry : entries) {
                if (!containsWord(text, baseName(entry)))
                    findings.add("docs/unmentioned", {page}, entry, "{} is not mentioned", entry);
            }
        }
    }
}

void reportUnmarkedGenerated(const Project& project, Findings& findings) {
    for (const auto& [page, generator] : project.config().docs.generated) {
        if (containsWord(configuredPage(project, page, generator.place), baseName(generator.value))) continue;
        findings.add("docs/unmarked-generated", {page}, page, "this page does not say that {} generates it",
                     generator.value);
    }
}

} // namespace repogate
