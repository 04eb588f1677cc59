#pragma once

#include "base/text.h"

namespace repogate {

struct CsvCell {
    std::string text; // unquoted and trimmed
    uint32_t offset = 0;
};
using CsvRow = std::vector<CsvCell>;

struct Csv {
    char separator = ',';
    std::vector<CsvRow> rows; // without empty ones
};

// The separator is the one of `,`, `;` and tab that gives the most rows one width, or the one that Excel's `sep=`
// line names. Throws ParseError on a quote that is never closed.
Csv parseCsv(std::string_view text);

// One cell for writing: quoted as needed, and never a formula to a spreadsheet.
std::string csvCell(std::string_view text);

} // namespace repogate
