#pragma once

#include "base/text.h"

// GitHub's tables, which cmark does not have.
namespace repogate {

struct TableRow {
    Span line;
    std::vector<Span> cells;   // trimmed, as many as were written
    bool followsBreak = false; // after a blank line, so it does not render as a row
};

struct Table {
    TableRow header;
    TableRow delimiter;
    std::vector<TableRow> rows;

    // GitHub shows no table when these differ.
    [[nodiscard]] bool hasFittingDelimiter() const { return header.cells.size() == delimiter.cells.size(); }
};

// What looks like a table by its lines alone. Whether it is inside code or HTML takes parseMarkdown.
std::vector<Table> findTableCandidates(std::string_view text);

// The length of a line's indentation and quote marks.
size_t containerPrefix(std::string_view line);

TableRow splitRow(std::string_view text, Span line);

} // namespace repogate
