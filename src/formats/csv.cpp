#include "formats/csv.h"

#include "base/error.h"

#include <map>

namespace repogate {
namespace {

class CsvReader {
public:
    CsvReader(std::string_view text, size_t from, char separator) : text_(text), at_(from), separator_(separator) {}

    std::vector<CsvRow> readRows(size_t most) {
        std::vector<CsvRow> rows;
        while (at_ < text_.size() && rows.size() < most) {
            CsvRow row;
            do {
                row.push_back(readCell());
            } while (at_ < text_.size() && text_[at_++] == separator_);
            if (anyOf(row, [](const CsvCell& cell) { return !cell.text.empty(); })) {
                rows.push_back(std::move(row));
            }
        }
        return rows;
    }

    size_t unclosedQuote = npos;

private:
    CsvCell readCell() {
        while (at_ < text_.size() && text_[at_] == ' ') ++at_;
        const bool isQuoted = at_ < text_.size() && text_[at_] == '"';
        CsvCell cell{.offset = static_cast<uint32_t>(at_ + (isQuoted ? 1 : 0))};
        if (isQuoted) readQuoted(cell.text);
        const size_t start = at_;
        while (at_ < text_.size() && text_[at_] != separator_ && text_[at_] != '\n' && text_[at_] != '\r') ++at_;
        cell.text = std::string(trimmed(cell.text.append(text_.substr(start, at_ - start))));
        return cell;
    }

    void readQuoted(std::string& content) {
        const size_t opening = at_;
        do {
            const size_t close = text_.find('"', at_ + 1);
            if (close == npos) {
                unclosedQuote = opening;
                at_ = text_.size();
                return;
            }
            const size_t from = at_ == opening ? at_ + 1 : at_;
            content += text_.substr(from, close - from);
            at_ = close + 1;
        } while (at_ < text_.size() && text_[at_] == '"');
    }

    std::string_view text_;
    size_t at_;
    char separator_;
};

char likeliestSeparator(std::string_view text) {
    constexpr size_t sampleRows = 200;
    char best = ',';
    size_t mostAlike = 0;
    // A tie goes to the rarer character: cells hold commas far more often than tabs.
    for (const char separator : {'\t', ';', ','}) {
        std::map<size_t, size_t> rowsOfWidth;
        for (const CsvRow& row : CsvReader(text, 0, separator).readRows(sampleRows)) {
            if (row.size() > 1 && ++rowsOfWidth[row.size()] > mostAlike) {
                mostAlike = rowsOfWidth[row.size()];
                best = separator;
            }
        }
    }
    return best;
}

} // namespace

Csv parseCsv(std::string_view text) {
    const bool namesSeparator = text.size() > 5 && text.starts_with("sep=") && isSpace(text[5]);
    Csv csv{namesSeparator ? text[4] : likeliestSeparator(text), {}};
    CsvReader reader(text, namesSeparator ? 5 : 0, csv.separator);
    csv.rows = reader.readRows(npos);
    if (reader.unclosedQuote != npos) failAt(reader.unclosedQuote, "this quote is never closed");
    return csv;
}

std::string csvCell(std::string_view text) {
    const std::string_view content = trimmed(text);
    std::string cell(!content.empty() && contains("=+-@", content[0]) ? "'" : "");
    cell += text;
    return cell.find_first_of(",;\"\t\r\n") == npos ? cell : formatted("\"{}\"", replaced(cell, "\"", "\"\""));
}

} // namespace repogate
