#pragma once

#include "formats/markdown.h"

namespace repogate {

// A page rewritten in plain CommonMark, so that cmark reads GitHub's and MkDocs's blocks rightly in one pass.
// Front matter is dropped, footnotes and admonitions become list items, and each table cell becomes a heading of its
// own: cells stay apart, and a table inside code or HTML gives no heading.
struct RewrittenPage {
    struct Line {
        Span original;
        size_t table = npos; // when the line stands for a cell, or for the start of a table
    };
    std::string text;
    std::vector<Line> lines;
    Span frontMatter;
    std::vector<Table> tables;
};

RewrittenPage rewriteForCmark(std::string_view text, MarkdownOptions options);

} // namespace repogate
