#include "checks/docs/pages.h"

#include "checks/docs/anchors.h"
#include "infer/checks.h"

namespace repogate {
namespace {

bool hasAdmonitions(const Page& page) { return page.site->kind == Site::Kind::MkDocs; }

void readPage(std::string_view text, Page& page) {
    Markdown markdown = parseMarkdown(text, {.admonitions = hasAdmonitions(page), .plainText = false});
    std::vector<HtmlFacts> html;
    for (const Markdown::Html& piece : markdown.html) {
        for (const std::string_view target : html.emplace_back(scanHtml(piece.text)).targets) {
            markdown.links.push_back({replaced(target, "&amp;", "&"), piece.block, true});
        }
        page.mayStateFacts = page.mayStateFacts || contains(piece.text, "repogate");
    }
    page.externalLinks =
        std::erase_if(markdown.links, [](const Markdown::Link& link) { return isExternal(link.target); });
    page.links = std::move(markdown.links);
    page.links.shrink_to_fit();
    page.anchors = anchorsOf(text, markdown, html, *page.site);
    page.includesText = page.site->kind != Site::Kind::GitHub &&
                        (contains(text, "--8<--") || contains(text, "{% include") || contains(text, "{{#include"));
    page.mayStateFacts =
        page.mayStateFacts || anyOf(markdown.tables, [&](const Table& table) {
            return table.header.cells.size() > 1 && contains(lowered(table.header.cells[0].of(text)), "label");
        });
    page.undefinedReferences = findUndefinedReferences(text, markdown);
    page.wasRead = true;
}

} // namespace

Markdown parsePage(const Page& page, std::string_view text) {
    return parseMarkdown(text, {.admonitions = hasAdmonitions(page)});
}

bool isExternal(std::string_view target) {
    size_t end = 0;
    while (end < target.size() && (isAlnum(target[end]) || contains("+-", target[end]))) ++end;
    return target.starts_with("//") || (end > 1 && charAt(target, end) == ':');
}

Pages::Pages(const Project& project) {
    const FileIds ids = markdownPages(project);
    const auto& sites = project.fact<Sites>();
    for (const FileId id : ids) list.push_back({id, &sites.of(project.files().path(id))});
    project.forEachText(ids, [&](size_t i, std::string_view text) { readPage(text, list[i]); });
}

const Page* Pages::find(FileId file) const {
    const auto page =
        std::partition_point(list.begin(), list.end(), [&](const Page& other) { return other.file < file; });
    return page != list.end() && page->file == file ? &*page : nullptr;
}

} // namespace repogate
