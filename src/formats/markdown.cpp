#include "formats/markdown.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/markdown_rewrite.h"

#include <cmark.h>

#include <cstring>
#include <memory_resource>

namespace repogate {
namespace {

// A parsed page in an arena, which halves cmark's time. cmark's allocator has no context, so the arena is per thread.
class CmarkDocument {
public:
    explicit CmarkDocument(std::string_view text) : arena_(firstBlock().data(), firstBlock().size()) {
        static cmark_mem allocator{allocate, reallocate, [](void*) {}};
        current() = &arena_;
        cmark_parser* parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, &allocator);
        cmark_parser_feed(parser, text.data(), text.size());
        root = cmark_parser_finish(parser);
    }
    cmark_node* root = nullptr;

private:
    static std::pmr::memory_resource*& current() {
        thread_local std::pmr::memory_resource* arena = nullptr;
        return arena;
    }
    static std::vector<char>& firstBlock() {
        thread_local std::vector<char> block(size_t{128} << 10U);
        return block;
    }
    static void* reallocate(void* old, size_t size) {
        auto* block = static_cast<size_t*>(current()->allocate(size + sizeof(size_t), alignof(size_t)));
        *block = size;
        if (old != nullptr) std::memcpy(block + 1, old, std::min(size, static_cast<size_t*>(old)[-1]));
        return block + 1;
    }
    static void* allocate(size_t count, size_t size) {
        return std::memset(reallocate(nullptr, count * size), 0, count * size);
    }

    std::pmr::monotonic_buffer_resource arena_;
};

std::string_view textOrEmpty(const char* text) { return text == nullptr ? "" : text; }

// Depth first, without recursion: emphasis can nest deeper than any stack. `visit` says whether to enter a node.
template <typename Visit>
void walkBelow(cmark_node* top, Visit visit) {
    for (cmark_node* node = cmark_node_first_child(top); node != nullptr;) {
        cmark_node* next = visit(node, cmark_node_get_type(node)) ? cmark_node_first_child(node) : nullptr;
        for (; next == nullptr && node != top; node = cmark_node_parent(node)) next = cmark_node_next(node);
        node = next;
    }
}

std::string plainTextOf(cmark_node* block) {
    std::string text;
    walkBelow(block, [&](cmark_node* node, cmark_node_type type) {
        const std::string_view literal = textOrEmpty(cmark_node_get_literal(node));
        if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) text += literal;
        if (type == CMARK_NODE_SOFTBREAK || (type == CMARK_NODE_HTML_INLINE && literal.starts_with("<br")))
            text += '\n';
        return type != CMARK_NODE_IMAGE;
    });
    return text;
}

class PageReader {
public:
    explicit PageReader(RewrittenPage rewritten) : rewritten_(std::move(rewritten)) {}

    Markdown read() {
        page_.frontMatter = rewritten_.frontMatter;
        const CmarkDocument document(rewritten_.text);
        readBlocks(document.root, 0);
        return std::move(page_);
    }

private:
    [[nodiscard]] const RewrittenPage::Line& line(int number) const {
        return rewritten_
            .lines[std::clamp<size_t>(static_cast<size_t>(std::max(number, 1)), 1, rewritten_.lines.size()) - 1];
    }
    [[nodiscard]] Span spanOf(cmark_node* block) const {
        const Span first = line(cmark_node_get_start_line(block)).original;
        // cmark ends an underlined heading on the line after its underline.
        const int last = cmark_node_get_end_line(block) - (cmark_node_get_type(block) == CMARK_NODE_HEADING ? 1 : 0);
        return {first.begin, std::max(first.end, line(last).original.end)};
    }

    void readBlocks(cmark_node* container, size_t depth) {
        if (depth > 2 * limits::nesting)
            failAt(spanOf(container).begin, "nested more than {} levels deep", limits::nesting);
        for (cmark_node* block = cmark_node_first_child(container); block != nullptr; block = cmark_node_next(block)) {
            switch (cmark_node_get_type(block)) {
            case CMARK_NODE_HEADING: readHeading(block); break;
            case CMARK_NODE_PARAGRAPH: readInlines(block, spanOf(block)); break;
            case CMARK_NODE_CODE_BLOCK: readFence(block); break;
            case CMARK_NODE_HTML_BLOCK: readHtmlBlock(block); break;
            default: readBlocks(block, depth + 1);
            }
        }
    }

    void readHeading(cmark_node* heading) {
        const RewrittenPage::Line& first = line(cmark_node_get_start_line(heading));
        if (first.table == npos) {
            page_.headings.push_back({plainTextOf(heading), spanOf(heading), cmark_node_get_heading_level(heading)});
            readInlines(heading, spanOf(heading));
        } else if (first.original.size() == 0) {
            page_.tables.push_back(std::move(rewritten_.tables[first.table]));
        } else {
            readInlines(heading, first.original);
        }
    }

    void readFence(cmark_node* block) {
        const Views info = splitWords(textOrEmpty(cmark_node_get_fence_info(block)));
        const auto lines =
            static_cast<int>(countOf(textOrEmpty(cmark_node_get_literal(block)), [](char c) { return c == '\n'; }));
        if (info.empty() || lines == 0) return;
        const int start = cmark_node_get_start_line(block);
        page_.fences.push_back({lowered(info[0]), {line(start + 1).original.begin, line(start + lines).original.end}});
    }

    // cmark's end line of an HTML block is one short when a closing tag ends it.
    void readHtmlBlock(cmark_node* block) {
        const std::string_view literal = textOrEmpty(cmark_node_get_literal(block));
        const int start = cmark_node_get_start_line(block);
        const auto lines = static_cast<int>(countOf(literal, [](char c) { return c == '\n'; }));
        page_.html.push_back(
            {std::string(literal), {line(start).original.begin, line(start + std::max(lines, 1) - 1).original.end}});
    }

    void readInlines(cmark_node* block, Span span) {
        page_.prose.push_back(span);
        bool hasLooseLabel = false;
        walkBelow(block, [&](cmark_node* node, cmark_node_type type) {
            if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
                page_.links.push_back({std::string(textOrEmpty(cmark_node_get_url(node))), span});
            } else if (type == CMARK_NODE_HTML_INLINE) {
                page_.html.push_back({std::string(textOrEmpty(cmark_node_get_literal(node))), span});
            } else if (type == CMARK_NODE_TEXT && std::strstr(cmark_node_get_literal(node), "][") != nullptr) {
                hasLooseLabel = true;
                page_.looseText.append(cmark_node_get_literal(node)).append(1, '\n');
            }
            return true;
        });
        if (hasLooseLabel) page_.withLooseLabel.push_back(span);
    }

    RewrittenPage rewritten_;
    Markdown page_;
};

} // namespace

Markdown parseMarkdown(std::string_view text, MarkdownOptions options) {
    return PageReader(rewriteForCmark(text, options)).read();
}

std::string renderedText(std::string_view inlineMarkdown) {
    const auto isMarkup = [](char c) { return contains("*_`[<\\&~", c); };
    if (!anyOf(inlineMarkdown, isMarkup) || inlineMarkdown.size() > limits::markdownBrackets)
        return std::string(inlineMarkdown);
    const CmarkDocument document("# " + replaced(replaced(inlineMarkdown, "\\|", "|"), "\n", " "));
    return std::string(trimmed(plainTextOf(document.root)));
}

Span codeSpanAt(std::string_view text, size_t at) {
    const auto runEnd = [&](size_t from) { return std::min(text.find_first_not_of('`', from), text.size()); };
    const size_t length = runEnd(at) - at;
    for (size_t next = text.find('`', at + length); next != npos; next = text.find('`', runEnd(next))) {
        if (runEnd(next) - next == length) return {at, next + length};
    }
    return {at, at};
}

Span insideCodeSpan(std::string_view text, Span span) {
    const size_t ticks = text.find_first_not_of('`', span.begin) - span.begin;
    const std::string_view content = trimmed(Span{span.begin + ticks, span.end - ticks}.of(text));
    return {offsetIn(text, content), offsetIn(text, content) + content.size()};
}

std::vector<Span> codeSpansIn(std::string_view block) {
    std::vector<Span> spans;
    std::unordered_set<size_t> unclosedLengths;
    for (size_t at = block.find('`'); at != npos;) {
        if (charAt(block, at - 1) == '\\') ++at;
        const size_t runEnd = std::min(block.find_first_not_of('`', at), block.size());
        const Span span = runEnd == at || unclosedLengths.contains(runEnd - at) ? Span{} : codeSpanAt(block, at);
        if (span.size() > 0) {
            spans.push_back(span);
        } else {
            unclosedLengths.insert(runEnd - at);
        }
        at = block.find('`', std::max(span.end, runEnd));
    }
    return spans;
}

std::string withoutCodeSpans(std::string_view block) {
    std::string visible(block);
    for (const Span span : codeSpansIn(block)) std::memset(visible.data() + span.begin, 'x', span.size());
    return visible;
}

} // namespace repogate
