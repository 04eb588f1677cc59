#include "checks/docs/targets.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"
#include "formats/escape.h"
#include "infer/checks.h"

namespace repogate {
namespace {

using Verdict = Target::Verdict;

FileId indexPageOf(const Snapshot& files, std::string_view folder, const Site& site) {
    for (const std::string_view name : site.kind == Site::Kind::GitHub
                                           ? Views{"README.md", "readme.md", "Readme.md", "README.markdown", "index.md"}
                                           : Views{"index.md", "README.md", "_index.md"}) {
        if (files.find(joinPath(folder, name)) != noFile) return files.resolve(joinPath(folder, name)).file;
    }
    return noFile;
}

// A site serves guide.md as guide/ or guide.html, and its links may be written for those URLs.
Destination resolveAsUrl(const Snapshot& files, const Site& site, std::string_view from, const std::string& path) {
    Strings bases{std::string(path.starts_with('/') ? std::string_view(site.folder) : folderOf(from))};
    if (!path.starts_with('/') && !isMarkdown(path) && stemOf(from) != "index" && stemOf(from) != "README")
        bases.push_back(joinPath(folderOf(from), stemOf(from)));
    for (const std::string& base : bases) {
        const std::string url = normalPath(joinPath(base, trimmed(path, "/"))).value_or("..");
        for (const std::string& candidate :
             {url + ".md", url, url.ends_with(".html") ? url.substr(0, url.size() - 4) + "md" : url}) {
            if (Destination found = files.resolve(candidate); !found.isMissing()) return found;
        }
    }
    return {};
}

// Above the root there may still be the rest of the git repository, or GitHub's own pages.
bool mayWorkOutside(const Snapshot& files, const std::string& path) {
    static const Strings pages = catalogue("sites.yaml")["github-pages"].texts();
    const std::string inRepository = joinPath(files.git() != nullptr ? files.git()->prefix() : "", path);
    const auto onGitHub = normalPath(joinPath("page/branch", inRepository));
    return normalPath(inRepository) || (onGitHub && isAmong(onGitHub->substr(0, onGitHub->find('/')), pages));
}

Verdict checkLineAnchor(const Snapshot& files, FileId file, std::string_view fragment) {
    static const Regex lines(R"(L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?)");
    Regex::Groups groups;
    if (!lines.matchWhole(fragment, groups)) return Verdict::Unchecked;
    const int64_t first = parseInteger(groups[1]).value_or(INT64_MAX);
    return first > 0 && std::max(first, parseInteger(groups[2]).value_or(0)) <= files.lines(file).lineCount()
               ? Verdict::Fine
               : Verdict::BrokenAnchor;
}

Verdict checkAnchor(const Project& project, const Pages& pages, const Target& target, bool showsSource) {
    const std::string& fragment = target.fragment;
    if (contains(fragment, '{')) return Verdict::Unchecked;
    if (fragment.empty() || equalIgnoringCase(fragment, "top")) return Verdict::Fine;
    if (target.shown == noFile || project.isExcluded(target.shown)) return Verdict::Unchecked;
    const std::string_view path = project.files().path(target.shown);
    if (!isMarkdown(path) || showsSource) return checkLineAnchor(project.files(), target.shown, fragment);
    const Page* page = pages.find(target.shown);
    if (page == nullptr || !page->wasRead) return Verdict::Unchecked;

    const auto has = [&](std::string_view anchor) {
        return std::binary_search(page->anchors.begin(), page->anchors.end(), anchor);
    };
    if (has(fragment)) return Verdict::Fine;
    if (page->site->kind == Site::Kind::MkDocs) {
        return page->includesText || fragment.starts_with("fn:") || fragment.starts_with("__") ? Verdict::Unchecked
                                                                                               : Verdict::BrokenAnchor;
    }
    // GitHub puts a prefix before each ID, and tries a fragment in lower case too.
    constexpr std::string_view prefix = "user-content-";
    const std::string plain =
        unicodeLowered(std::string_view(fragment).substr(fragment.starts_with(prefix) ? prefix.size() : 0));
    if (has(plain) || (plain == "readme" && equalIgnoringCase(stemOf(path), "readme"))) return Verdict::Fine;
    if (const Verdict line = checkLineAnchor(project.files(), target.shown, fragment); line != Verdict::Unchecked)
        return line;
    return page->includesText ? Verdict::Unchecked : Verdict::BrokenAnchor;
}

} // namespace

Target followLink(const Project& project, const Pages& pages, const Site& site, std::string_view from,
                  const Markdown::Link& link) {
    const Snapshot& files = project.files();
    const std::string_view written = link.target;
    const bool isTemplate = written.find('}', written.find('{')) != npos;
    if ((link.isHtml && site.kind == Site::Kind::MkDocs)) return {Verdict::Unchecked};

    const size_t hash = std::min(written.find('#'), written.size());
    const std::string_view address = written.substr(0, hash);
    const std::string_view fragment = written.substr(std::min(hash + 1, written.size()));
    const std::string path = percentDecoded(address.substr(0, address.find('?')));
    Target target{.path = path.empty() ? std::string(from) : joinPath(folderOf(from), path),
                  .fragment = percentDecoded(fragment.substr(0, fragment.find(":~:")))};
    target.destination = files.resolve(target.path);
    if (site.kind != Site::Kind::GitHub && target.destination.kind != Destination::Kind::File) {
        if (Destination served = resolveAsUrl(files, site, from, path); !served.isMissing())
            target.destination = std::move(served);
    }

    if (target.destination.isMissing()) {
        const bool isSiteUrl = site.kind != Site::Kind::GitHub && path.starts_with('/') && !isMarkdown(path);
        const bool isOutside = !normalPath(target.path);
        target.verdict = isSiteUrl || isTemplate || (isOutside && mayWorkOutside(files, target.path))
                             ? Verdict::Unchecked
                             : Verdict::BrokenPath;
    } else if (target.destination.kind == Destination::Kind::Unknowable) {
        target.verdict = Verdict::Unchecked;
    } else {
        const bool isFolder = target.destination.kind == Destination::Kind::Folder;
        target.shown = isFolder ? indexPageOf(files, target.destination.path, site) : target.destination.file;
        target.verdict = checkAnchor(project, pages, target, contains(address, "plain=1"));
        if (isFolder && target.shown == noFile && target.verdict == Verdict::Unchecked &&
            site.kind == Site::Kind::GitHub)
            target.verdict = Verdict::BrokenAnchor;
    }
    return target;
}

} // namespace repogate
