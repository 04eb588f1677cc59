#pragma once

#include "formats/markdown_tables.h"

namespace repogate {

struct MarkdownOptions {
    bool admonitions = false; // `!!! note` and its kin hold indented Markdown, as on an MkDocs site
    bool cellContents = true; // off: table cells are split but not searched for links
    bool plainText = true;    // off: `prose` and `fences` may lack what has no link, heading, HTML or `{`
};

// What a page holds. Every span is of the text that was parsed, and each list is in the page's order.
struct Markdown {
    struct Heading {
        std::string text; // as rendered
        Span block;
        int level = 1;
    };
    struct Link {
        std::string target;
        Span block;
        bool isHtml = false;
    };
    struct Fence {
        std::string language;
        Span content;
    };
    struct Html {
        std::string text;
        Span block;
    };

    Span frontMatter; // without its dashes
    std::vector<Heading> headings;
    std::vector<Link> links;
    std::vector<Table> tables;
    std::vector<Fence> fences;
    std::vector<Span> prose;          // paragraphs, headings and table cells
    std::vector<Span> withLooseLabel; // those of them in which `][` stayed plain text
    std::string looseText;            // that text, so that a label which did resolve can be told apart
    std::vector<Html> html;           // blocks and inline tags
};

// CommonMark with GitHub's tables and footnotes. Throws ParseError beyond the limits.
Markdown parseMarkdown(std::string_view text, MarkdownOptions options = {});

// One line or cell as it is rendered, without emphasis, links or tags.
std::string renderedText(std::string_view inlineMarkdown);

// The code span whose opening backticks start at `at`, with both runs of backticks. Empty if they are never closed.
Span codeSpanAt(std::string_view text, size_t at);
// Its content.
Span insideCodeSpan(std::string_view text, Span span);

std::vector<Span> codeSpansIn(std::string_view block);
// As long as the block, with each code span filled with `x`.
std::string withoutCodeSpans(std::string_view block);

} // namespace repogate
