#pragma once

#include "checks/docs/sites.h"
#include "formats/markdown.h"

namespace repogate {

// What is kept of a page once it has been read: not its text, so that a large site needs little memory.
struct Page {
    struct LooseReference {
        size_t offset = 0;
        std::string label;
    };

    FileId file = noFile;
    const Site* site = nullptr;
    bool wasRead = false;
    bool includesText = false; // from other files, which may hold headings and definitions
    bool mayStateFacts = false;
    Strings anchors; // sorted
    std::vector<Markdown::Link> links;
    std::vector<LooseReference> undefinedReferences;
    size_t externalLinks = 0;
};

class Pages {
public:
    explicit Pages(const Project& project);
    // Null when the file is not one of the project's own pages.
    [[nodiscard]] const Page* find(FileId file) const;

    std::vector<Page> list; // by file
};

// For the few pages that need more than a Page keeps. Throws ParseError.
Markdown parsePage(const Page& page, std::string_view text);

// With a scheme, or starting with `//`.
bool isExternal(std::string_view target);

// Where each of the page's links has its target written; for a reference link, in its definition.
// An empty span at the link's block when it cannot be found.
std::vector<Span> locateLinks(std::string_view text, const Page& page);

// `[text][label]` with no definition.
std::vector<Page::LooseReference> findUndefinedReferences(std::string_view text, const Markdown& markdown);

} // namespace repogate
