#include "runner/compare.h"

#include "formats/csv.h"

#include <cmath>

namespace repogate {
namespace {

struct Grid {
    Csv csv;

    Grid(std::string_view path, std::string_view text) : csv(parsingFile(path, text, [&] { return parseCsv(text); })) {
        for (CsvRow& row : csv.rows) {
            while (row.back().text.empty()) row.pop_back();
        }
        // A title above the header.
        const auto isWide = [](const CsvRow& row) { return row.size() > 1; };
        const auto header = std::find_if(csv.rows.begin(), csv.rows.end(), isWide);
        const auto isText = [](const CsvRow& row) { return !parseNumber(row[0].text); };
        if (header != csv.rows.end() && std::all_of(csv.rows.begin(), header, isText))
            csv.rows.erase(csv.rows.begin(), header);
    }

    // Where commas do not separate cells, a comma in a number is its decimal mark.
    [[nodiscard]] std::optional<double> finiteNumber(const std::string& text) const {
        auto number = parseNumber(text);
        if (!number && csv.separator != ',' && !contains(text, '.')) number = parseNumber(replaced(text, ",", "."));
        return number && std::isfinite(*number) ? number : std::nullopt;
    }
};

} // namespace

std::optional<std::string> compareCsv(std::string_view actualText, std::string_view referenceText,
                                      const Comparison& settings) {
    const Grid actual(settings.actual, actualText);
    const Grid reference(settings.reference, referenceText);
    const std::vector<CsvRow>& rows = reference.csv.rows;
    if (rows.empty()) return "the reference is empty";
    if (actual.csv.rows.size() != rows.size())
        return formatted("it has {}, not {}", counted(actual.csv.rows.size(), "row"), rows.size());

    const auto lineOf = [&](size_t row) {
        return LineIndex(actualText).place("", actual.csv.rows[row][0].offset).line;
    };
    size_t differing = 0;
    double worstExcess = 0;
    std::pair<size_t, size_t> worst;
    for (size_t row = 0; row < rows.size(); ++row) {
        const CsvRow& got = actual.csv.rows[row];
        if (got.size() != rows[row].size())
            return formatted("line {} has {}, not {}", lineOf(row), counted(got.size(), "cell"), rows[row].size());
        for (size_t column = 0; column < got.size(); ++column) {
            const auto value = actual.finiteNumber(got[column].text);
            const auto wanted = reference.finiteNumber(rows[row][column].text);
            const double allowed = wanted ? settings.absolute + settings.relative * std::abs(*wanted) : 0;
            if (value && wanted ? std::abs(*value - *wanted) <= allowed : got[column].text == rows[row][column].text)
                continue;
            const double excess = value && wanted ? std::abs(*value - *wanted) / (allowed > 0 ? allowed : 1) : HUGE_VAL;
            if (++differing == 1 || excess > worstExcess) {
                worstExcess = excess;
                worst = {row, column};
            }
        }
    }
    if (differing == 0) return std::nullopt;
    const auto [row, column] = worst;
    const bool hasTitle = row > 0 && column < rows[0].size() && !reference.finiteNumber(rows[0][column].text);
    return formatted("{} {}; the worst is at line {}, column {}: '{}', not '{}'", counted(differing, "cell"),
                     differing == 1 ? "differs" : "differ", lineOf(row),
                     hasTitle ? rows[0][column].text : std::to_string(column + 1), actual.csv.rows[row][column].text,
                     rows[row][column].text);
}

} // namespace repogate
