#include "formats/markdown_rewrite.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/markdown_skim.h"

namespace repogate {
namespace {

// Sets `content` and returns where the page proper starts.
size_t skipFrontMatter(std::string_view text, Span& content) {
    const size_t first = lineEnd(text, 0);
    const std::string_view fence = trimmed(text.substr(0, first));
    if (fence != "---" && fence != "+++") return 0;
    for (size_t start = first + 1; start < text.size();) {
        const size_t end = lineEnd(text, start);
        const std::string_view line = Span{start, end}.of(text);
        if (line.starts_with(fence) && trimmed(line) == fence) {
            const std::string_view opening = trimmed(Span{first + 1, start}.of(text));
            // A page may also start with a rule and have another further down.
            const bool hasField = opening.substr(0, lineEnd(opening, 0)).find_first_of(":=#") != npos;
            if (!opening.empty() && (!hasField || isSpace(text[first + 1]))) return 0;
            content = {first + 1, start};
            return end + 1;
        }
        start = end + 1;
    }
    return 0;
}

// The length of what opens a block whose content is indented by four: `[^1]:`, `!!! note`, `=== "Tab"`, `:   `.
size_t indentedBlockOpener(std::string_view content, MarkdownOptions options) {
    if (content.starts_with("[^")) {
        const size_t close = content.find_first_of("] ");
        return close != npos && content.substr(close, 2) == "]:" ? skipSpace(content, close + 2) : 0;
    }
    if (!options.admonitions) return 0;
    for (const std::string_view opener : {"!!! ", "??? ", "???+ ", "=== ", "===+ ", "===! ", ":   "}) {
        if (content.starts_with(opener)) return opener.size();
    }
    return 0;
}

class Rewriter {
public:
    Rewriter(std::string_view text, MarkdownOptions options) : text_(text), options_(options) {}

    RewrittenPage rewrite() {
        page_.text.reserve(text_.size() + 64);
        size_t at = skipFrontMatter(text_, page_.frontMatter);
        page_.tables = findTableCandidates(text_);
        if (!options_.plainText) plain_ = findPlainStretches(text_, at);
        for (size_t index = 0; index < page_.tables.size(); ++index) {
            const Table& table = page_.tables[index];
            if (table.header.line.begin < at) continue;
            copyLines(at, table.header.line.begin);
            addTable(table, index);
            at = (table.rows.empty() ? table.delimiter : table.rows.back()).line.end + 1;
        }
        copyLines(at, text_.size());
        return std::move(page_);
    }

private:
    void addLine(std::string_view prefix, std::string_view marker, std::string_view content, RewrittenPage::Line line) {
        const size_t start = page_.text.append(prefix).append(marker).size();
        if (content.ends_with('\r')) content.remove_suffix(1);
        page_.text.append(content).append(1, '\n');
        // cmark takes a lone CR for a line end, which would shift every line after it.
        if (contains(content, '\r'))
            std::replace(page_.text.begin() + static_cast<ptrdiff_t>(start), page_.text.end(), '\r', ' ');
        page_.lines.push_back(line);
    }

    // cmark takes quadratic time on brackets that are left open.
    void limitBrackets(Span span) const {
        if (span.size() > limits::markdownBrackets &&
            countOf(span.of(text_), [](char c) { return c == '['; }) > limits::markdownBrackets) {
            failAt(span.begin, "more than {} brackets in one paragraph or table row", limits::markdownBrackets);
        }
    }

    void copyLines(size_t at, size_t end) {
        size_t paragraph = at;
        bool inFence = false;
        while (at < end) {
            if (nextPlain_ < plain_.size() && plain_[nextPlain_].lines.begin <= at) {
                const PlainStretch& plain = plain_[nextPlain_++];
                if (plain.hasBlankLine) addLine("", "", "", {{at, at}});
                at = std::max(at, plain.lines.end);
                continue;
            }
            const Span span{at, lineEnd(text_, at)};
            const std::string_view line = span.of(text_);
            const size_t prefix = containerPrefix(line);
            const std::string_view content = line.substr(prefix);
            const bool isFence = content.starts_with("```") || content.starts_with("~~~");
            const bool startsItem = contains("-*+#", charAt(content, 0)) && charAt(content, 1) == ' ';
            const bool isDefinition = content.starts_with('[') && contains(content, "]: ");
            if (content.empty() || content == "\r" || isFence || startsItem || isDefinition) {
                if (!inFence || isFence) limitBrackets({inFence ? at : paragraph, at});
                paragraph = at;
            }
            inFence = inFence != isFence;
            if (const size_t opener = indentedBlockOpener(content, options_)) {
                addLine(line.substr(0, prefix), "-   . ", content.substr(opener), {span});
            } else if (options_.admonitions && content.starts_with('<') &&
                       content.find('>') + 1 == trimmed(content).size() && containsWord(content, "markdown")) {
                // With this attribute a tag's content is Markdown, blank line or not.
                addLine("", "", line, {span});
                addLine(line.substr(0, prefix), "", "", {span});
            } else {
                addLine("", "", line, {span});
            }
            at = span.end + 1;
        }
        limitBrackets({std::min(paragraph, end), end});
    }

    void addTable(const Table& table, size_t index) {
        const auto prefixOf = [&](const TableRow& row) {
            return text_.substr(row.line.begin, containerPrefix(row.line.of(text_)));
        };
        // The header keeps its list marker, if it has one.
        const Span header = table.header.line;
        const size_t firstCell = table.header.cells[0].begin;
        const std::string_view lead = Span{header.begin, firstCell}.of(text_);
        addLine(lead.substr(0, lead.find('|')), "#", "", {{firstCell, firstCell}, index});

        const auto addCells = [&](const TableRow& row) {
            limitBrackets(row.line);
            for (const Span cell : row.cells) {
                const std::string_view content = cell.of(text_);
                // The end of a comment or a tag around the table must stay visible.
                if (contains(content, '>') || (options_.cellContents && content.find_first_of("[`") != npos)) {
                    addLine(prefixOf(table.delimiter), "# ", replaced(content, "\\|", "|"), {cell, index});
                }
            }
        };
        addCells(table.header);
        const TableRow* previous = &table.delimiter;
        for (const TableRow& row : table.rows) {
            if (row.line.begin > previous->line.end + 1) copyLines(previous->line.end + 1, row.line.begin);
            addCells(row);
            previous = &row;
        }
    }

    std::string_view text_;
    MarkdownOptions options_;
    std::vector<PlainStretch> plain_;
    size_t nextPlain_ = 0;
    RewrittenPage page_;
};

} // namespace

RewrittenPage rewriteForCmark(std::string_view text, MarkdownOptions options) {
    return Rewriter(text, options).rewrite();
}

} // namespace repogate
