#include "formats/markdown_tables.h"

namespace repogate {
namespace {

size_t listMarkerLength(std::string_view content) {
    size_t end = 0;
    while (end < 9 && isDigit(charAt(content, end))) ++end;
    const bool hasMarker = contains(end == 0 ? "-+*" : ".)", charAt(content, end));
    return hasMarker && isSpace(charAt(content, end + 1)) ? skipSpace(content, end + 1) : 0;
}

bool isDelimiterRow(std::string_view text, Span line) {
    const std::string_view content = line.of(text).substr(containerPrefix(line.of(text)));
    if (content.find_first_not_of("|-: \t\r") != npos || !contains(content, '|') || listMarkerLength(content) > 0)
        return false;
    const TableRow row = splitRow(text, line);
    return !row.cells.empty() && allOf(row.cells, [&](Span cell) {
        const std::string_view dashes = trimmed(cell.of(text), ":");
        return !dashes.empty() && dashes.find_first_not_of('-') == npos;
    });
}

bool startsHtmlBlock(std::string_view content) {
    static const Views blockTags{"details", "summary", "div", "p",  "table",   "tr",     "td",        "pre",
                                 "script",  "style",   "h1",  "h2", "h3",      "h4",     "h5",        "h6",
                                 "hr",      "ul",      "ol",  "li", "section", "center", "blockquote"};
    if (!content.starts_with('<')) return false;
    const size_t name = content.starts_with("</") ? 2 : 1;
    return contains("!?", charAt(content, 1)) || content.find('>') + 1 == content.size() ||
           isAmong(lowered(Span{name, wordEnd(content, name)}.of(content)), blockTags);
}

bool startsAnotherBlock(std::string_view content) {
    const size_t hashes = std::min(content.find_first_not_of('#'), content.size());
    const bool isHeading = hashes > 0 && hashes <= 6 && (hashes == content.size() || isSpace(content[hashes]));
    const bool isRule = content.size() >= 3 && contains("-*_", content[0]) &&
                        content.find_first_not_of(std::string{content[0], ' '}) == npos;
    return content.empty() || isHeading || isRule || content.starts_with("```") || content.starts_with("~~~") ||
           listMarkerLength(content) > 0 || startsHtmlBlock(content) || content.starts_with("-->");
}

class TableFinder {
public:
    explicit TableFinder(std::string_view text) : text_(text) {}

    std::vector<Table> find() {
        std::vector<Table> tables;
        for (size_t pipe = text_.find('|'); pipe != npos;) {
            const Span line = lineAt(lineStart(text_, pipe));
            size_t end = line.end;
            const size_t taken = tables.empty() ? 0 : endOf(tables.back()) + 1;
            if (line.begin > taken && isDelimiterRow(text_, line)) {
                const Span header{lineStart(text_, line.begin - 1), line.begin - 1};
                if (mayHead(header, line)) {
                    tables.push_back({splitRow(text_, header), splitRow(text_, line)});
                    readRows(tables.back());
                    end = endOf(tables.back());
                }
            }
            pipe = text_.find('|', end);
        }
        return tables;
    }

private:
    static size_t endOf(const Table& table) {
        return (table.rows.empty() ? table.delimiter : table.rows.back()).line.end;
    }
    [[nodiscard]] Span lineAt(size_t start) const { return {std::min(start, text_.size()), lineEnd(text_, start)}; }
    [[nodiscard]] std::string_view prefixOf(Span line) const {
        return text_.substr(line.begin, containerPrefix(line.of(text_)));
    }
    [[nodiscard]] std::string_view contentOf(Span line) const {
        return trimmed(line.of(text_).substr(prefixOf(line).size()));
    }
    [[nodiscard]] size_t quoteDepth(Span line) const {
        return countOf(prefixOf(line), [](char c) { return c == '>'; });
    }

    [[nodiscard]] bool mayHead(Span header, Span delimiter) const {
        const std::string_view content = contentOf(header);
        const size_t cells = splitRow(text_, header).cells.size();
        // Above several columns of dashes, a line with no pipe is prose.
        const bool isProse = !contains(content, '|') && splitRow(text_, delimiter).cells.size() > 1;
        return cells > 0 && !isProse && !startsAnotherBlock(content.substr(listMarkerLength(content))) &&
               quoteDepth(header) == quoteDepth(delimiter);
    }

    void readRows(Table& table) const {
        bool afterBreak = false;
        for (Span line = lineAt(table.delimiter.line.end + 1); line.begin < text_.size(); line = lineAt(line.end + 1)) {
            const std::string_view content = contentOf(line);
            if (content.empty() || (content.starts_with("<!--") && content.ends_with("-->"))) {
                afterBreak = true;
                continue;
            }
            const bool isCode =
                prefixOf(line).size() >= prefixOf(table.delimiter.line).size() + 4 && !content.starts_with('|');
            if (startsAnotherBlock(content) || isCode || quoteDepth(line) != quoteDepth(table.delimiter.line)) return;
            TableRow row = splitRow(text_, line);
            if (afterBreak) {
                const bool looksLikeRow = content.starts_with('|')
                                              ? row.cells.size() > 1
                                              : row.cells.size() == table.header.cells.size() && row.cells.size() > 2;
                if (!looksLikeRow || isDelimiterRow(text_, lineAt(line.end + 1))) return;
            }
            row.followsBreak = afterBreak;
            table.rows.push_back(std::move(row));
        }
    }

    std::string_view text_;
};

} // namespace

size_t containerPrefix(std::string_view line) {
    size_t end = 0;
    while (contains(" \t>", charAt(line, end))) ++end;
    return end;
}

TableRow splitRow(std::string_view text, Span line) {
    TableRow row{line};
    size_t at = line.begin + containerPrefix(line.of(text));
    at += listMarkerLength(Span{at, line.end}.of(text));
    const std::string_view content = text.substr(0, std::max(at, skipSpaceBack(text, line.end)));
    if (charAt(content, at) == '|') ++at;
    row.cells.reserve(8);
    while (at < content.size()) {
        size_t end = content.find('|', at);
        while (end != npos && end > 0 && content[end - 1] == '\\') end = content.find('|', end + 1);
        end = std::min(end, content.size());
        const size_t begin = std::min(skipSpace(content, at), end);
        row.cells.push_back({begin, std::max(begin, skipSpaceBack(content, end))});
        at = end + 1;
    }
    return row;
}

std::vector<Table> findTableCandidates(std::string_view text) { return TableFinder(text).find(); }

} // namespace repogate
