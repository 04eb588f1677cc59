#include "base/nearest.h"
#include "base/paths.h"
#include "checks/docs/rules.h"
#include "checks/docs/targets.h"
#include "formats/escape.h"

namespace repogate {
namespace {

// The tracked path that was surely meant: the same in another letter case, or its new name.
std::optional<std::string> certainReplacement(const Project& project, const std::string& path) {
    Views alike = project.pathIndex().withTailIgnoringCase(path, 1000);
    std::erase_if(alike, [&](std::string_view other) { return other.size() != path.size(); });
    if (alike.size() == 1) return alike[0] == path ? std::nullopt : std::optional<std::string>(alike[0]);
    return project.renames().newPathOf(path);
}

void adviseOnPath(const Project& project, std::string_view folder, const Target& target, std::string_view written,
                  Span span, Finding& finding) {
    const auto path = normalPath(target.path);
    if (!path) return;
    if (const auto meant = certainReplacement(project, *path)) {
        const std::string_view address = written.substr(0, written.find_first_of("#?"));
        std::string replacement = address.starts_with('/') ? '/' + *meant : relativePath(folder, *meant);
        if (address.starts_with("./") && !replacement.starts_with('.')) replacement.insert(0, "./");
        if (address.ends_with('/') && !replacement.ends_with('/')) replacement += '/';
        finding.help = formatted("It is now {}; --fix mends the link.", replacement);
        const bool needsEncoding = contains(address, '%') || replacement.find_first_of(" ()<>#?%\"'\\&|\n") != npos;
        if (span.size() > 0)
            finding.fix = Edit{span.begin, address.size(), needsEncoding ? percentEncoded(replacement) : replacement};
    } else if (const Views alike = project.pathIndex().withTailIgnoringCase(baseName(*path), 2);
               alike.size() == 1 && alike[0] != *path) {
        finding.help = formatted("A file of that name is at {}.", relativePath(folder, alike[0]));
    } else if (written.starts_with("www.") || (contains(written, '@') && !contains(written, '/'))) {
        finding.help = "An address needs https:// or mailto: before it.";
    }
}

void reportBrokenPath(const Project& project, const Site& site, FileId file, const Target& target,
                      std::string_view written, Span span, Findings& findings) {
    const Snapshot& files = project.files();
    const std::string_view why = files.whyMissing(target.path);
    const std::string meant = normalPath(target.path).value_or(std::string(written));
    Finding& finding = findings.add("docs/broken-link", files.place(file, span.begin), written, "{} {}", meant,
                                    why.empty() ? "does not exist" : why);
    finding.group = meant;
    if (site.mayAddPages) finding.severity = Severity::Warning;
    if (contains(why, "not tracked")) {
        finding.help = formatted("git add {}", shellQuoted(meant));
    } else {
        adviseOnPath(project, file == site.config ? std::string_view(site.folder) : folderOf(files.path(file)), target,
                     written, span, finding);
    }
}

class PageLinks {
public:
    PageLinks(const Project& project, const Pages& pages, const Page& page, Findings& findings)
        : project_(project), pages_(pages), page_(page), findings_(findings) {}

    void check(FileIds& reached, Strings& folders) {
        for (size_t i = 0; i < page_.links.size(); ++i) {
            const Target target =
                followLink(project_, pages_, *page_.site, project_.files().path(page_.file), page_.links[i]);
            if (target.shown != noFile && target.shown != page_.file) reached.push_back(target.shown);
            if (target.shown == noFile && target.destination.kind == Destination::Kind::Folder)
                folders.push_back(target.destination.path);
            if (target.verdict != Target::Verdict::Fine) report(i, target);
        }
        for (const auto& [offset, label] : page_.undefinedReferences) {
            const Place place = project_.files().place(page_.file, offset);
            if (page_.site->mayAddReferences || page_.includesText) {
                findings_.unchecked(place, formatted("the reference [{}]", label));
            } else {
                findings_.add("docs/undefined-reference", place, label, "the reference [{}] has no definition", label)
                    .group = formatted("{} {}", place.path, label);
            }
        }
    }

private:
    void report(size_t index, const Target& target) {
        const std::string_view text = project_.files().text(page_.file).value_or("");
        if (spans_.empty()) spans_ = locateLinks(text, page_);
        const Span span = spans_[index];
        const std::string_view written = span.size() > 0 ? span.of(text) : page_.links[index].target;
        if (target.verdict == Target::Verdict::Unchecked)
            return findings_.unchecked(project_.files().place(page_.file, span.begin), written);
        if (target.verdict == Target::Verdict::BrokenPath)
            return reportBrokenPath(project_, *page_.site, page_.file, target, written, span, findings_);

        const std::string_view shown =
            target.shown == noFile ? target.destination.path : project_.files().path(target.shown);
        Finding& finding =
            findings_.add("docs/broken-anchor", project_.files().place(page_.file, span.begin), written,
                          "{} has no #{}", target.shown == page_.file ? "this page" : shown, target.fragment);
        finding.group = formatted("{}#{}", shown, target.fragment);
        const Page* other = pages_.find(target.shown);
        if (other == nullptr) return;
        if (other->site->mayAddAnchors) finding.severity = Severity::Warning;
        // A page with thousands of broken anchors must not take quadratic time.
        constexpr size_t mostCompared = 20'000;
        Nearest nearest(target.fragment);
        for (size_t i = 0; i < other->anchors.size() && ++anchorsCompared_ < mostCompared; ++i)
            nearest.consider(other->anchors[i]);
        if (!nearest.best().empty()) finding.help = formatted("The nearest is #{}.", nearest.best());
    }

    const Project& project_;
    const Pages& pages_;
    const Page& page_;
    Findings& findings_;
    std::vector<Span> spans_;
    size_t anchorsCompared_ = 0;
};

void checkNav(const Project& project, const Pages& pages, const Site& site, LinkGraph& graph, Findings& findings) {
    for (const auto& [written, offset] : site.nav) {
        // Plugins give `...` and `!include` a meaning.
        if (isExternal(written) || written.starts_with('/') || written.starts_with("...") ||
            written.find_first_of("*!|") != npos)
            continue;
        findings.count("links", 1);
        const Target target = followLink(project, pages, site, joinPath(site.folder, "index.md"), {written});
        graph.inNav.push_back(target.shown);
        if (target.verdict != Target::Verdict::BrokenPath) continue;
        const std::string_view text = project.files().text(site.config).value_or("");
        const size_t start = offset + (contains("\"'", charAt(text, offset)) ? 1 : 0);
        const bool isVerbatim = text.substr(std::min(start, text.size())).starts_with(written);
        reportBrokenPath(project, site, site.config, target, written,
                         {start, start + (isVerbatim ? written.size() : 0)}, findings);
    }
}

} // namespace

LinkGraph reportBrokenLinks(const Project& project, const Pages& pages, Findings& findings) {
    LinkGraph graph{std::vector<FileIds>(pages.list.size()), std::vector<Strings>(pages.list.size())};
    constexpr size_t batchSize = 8;
    std::vector<Findings> found((pages.list.size() + batchSize - 1) / batchSize);
    project.inParallel(found.size(), [&](size_t batch) {
        for (size_t i = batch * batchSize; i < std::min(pages.list.size(), (batch + 1) * batchSize); ++i) {
            PageLinks(project, pages, pages.list[i], found[batch])
                .check(graph.pagesReachedFrom[i], graph.foldersReachedFrom[i]);
        }
    });
    for (const Page& page : pages.list) {
        findings.count("links", page.links.size());
        findings.count("external", page.externalLinks);
    }
    findings.count("unchecked", 0);
    for (Findings& batch : found) findings.merge(std::move(batch));
    for (const Site& site : project.fact<Sites>().list) checkNav(project, pages, site, graph, findings);
    return graph;
}

} // namespace repogate
