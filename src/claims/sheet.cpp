#include "claims/sheet.h"

#include "base/paths.h"
#include "claims/ids.h"
#include "formats/csv.h"
#include "formats/json.h"
#include "formats/markdown.h"
#include "formats/yaml.h"

#include <map>
#include <span>

namespace repogate {
namespace {

std::string cellCountProblem(size_t cells, size_t headers) {
    return cells == headers ? "" : formatted("has {} but its header has {}", counted(cells, "cell"), headers);
}

size_t filledCells(const CsvRow& row) {
    return countOf(row, [](const CsvCell& cell) { return !cell.text.empty(); });
}

// Titles and notes may stand above it. The header is the first row that is nearly full, or that names two roles.
size_t findCsvHeader(const std::vector<CsvRow>& rows) {
    constexpr size_t searchedRows = 30;
    const size_t count = std::min(rows.size(), searchedRows);
    size_t widest = 0;
    for (size_t i = 0; i < count; ++i) {
        widest = std::max(widest, filledCells(rows[i]));
        const auto namesRole = [](const CsvCell& cell) {
            return cell.text.size() < 30 && !anyOf(cell.text, isDigit) && roleOfHeader(cell.text) != Role::Unsaid;
        };
        if (countOf(rows[i], namesRole) >= 2) return i;
        if (anyOf(rows[i], [](const CsvCell& cell) { return isIdShaped(cell.text); }) && i > 0 &&
            filledCells(rows[i - 1]) >= filledCells(rows[i]))
            return i - 1;
    }
    size_t header = 0;
    while (header + 1 < count && filledCells(rows[header]) < std::max<size_t>(2, widest - 1)) ++header;
    return header;
}

Sheet sheetOfCsv(std::string_view text, Span span) {
    std::vector<CsvRow> rows;
    try {
        rows = parseCsv(span.of(text)).rows;
    } catch (const ParseError& error) {
        throw ParseError(span.begin + error.offset, error.what());
    }
    if (rows.empty()) return {};
    const size_t header = findCsvHeader(rows);
    const auto base = static_cast<uint32_t>(span.begin);
    Sheet sheet{.offset = base + rows[header][0].offset};
    for (const CsvCell& cell : rows[header]) sheet.headers.push_back(cell.text);
    while (sheet.headers.back().empty()) sheet.headers.pop_back();
    for (size_t i = header + 1; i < rows.size(); ++i) {
        CsvRow& cells = rows[i];
        while (cells.size() > sheet.headers.size() && cells.back().text.empty()) cells.pop_back();
        const auto isHeader = [](const CsvCell& cell, const std::string& title) { return cell.text == title; };
        if (std::equal(cells.begin(), cells.end(), sheet.headers.begin(), sheet.headers.end(), isHeader)) continue;
        SheetRow& row = sheet.rows.emplace_back(
            SheetRow{{}, base + cells[0].offset, cellCountProblem(cells.size(), sheet.headers.size())});
        for (CsvCell& cell : cells)
            row.cells.push_back({std::move(cell.text), base + cell.offset, static_cast<uint32_t>(row.cells.size())});
    }
    return sheet;
}

Sheet sheetOfTable(std::string_view text, const Table& table) {
    Sheet sheet{.offset = static_cast<uint32_t>(table.header.line.begin), .isMarkdown = true};
    if (!table.hasFittingDelimiter()) {
        sheet.problem =
            "its row of dashes " + cellCountProblem(table.delimiter.cells.size(), table.header.cells.size());
    }
    for (const Span cell : table.header.cells) sheet.headers.push_back(renderedText(cell.of(text)));
    sheet.rows.reserve(table.rows.size());
    for (const TableRow& written : table.rows) {
        if (allOf(written.cells, [](Span cell) { return cell.size() == 0; })) continue;
        SheetRow& row = sheet.rows.emplace_back(SheetRow{{},
                                                         static_cast<uint32_t>(written.cells[0].begin),
                                                         cellCountProblem(written.cells.size(), sheet.headers.size()),
                                                         written.followsBreak});
        row.cells.reserve(written.cells.size());
        for (const Span cell : written.cells) {
            row.cells.push_back({std::string(cell.of(text)), static_cast<uint32_t>(cell.begin),
                                 static_cast<uint32_t>(row.cells.size())});
        }
    }
    return sheet;
}

// The lines of a paragraph that are written as table rows, less any row of dashes.
std::vector<TableRow> strayRowsIn(std::string_view text, Span paragraph) {
    std::vector<TableRow> rows;
    for (const std::string_view line : contains(paragraph.of(text), '|') ? splitLines(paragraph.of(text)) : Views{}) {
        if (charAt(line, containerPrefix(line)) != '|' || line.find_first_not_of("|-:> \t") == npos) continue;
        TableRow row = splitRow(text, {offsetIn(text, line), offsetIn(text, line) + line.size()});
        row.followsBreak = true;
        if (row.cells.size() > 1) rows.push_back(std::move(row));
    }
    return rows;
}

bool anyHasId(std::string_view text, std::span<const TableRow> rows) {
    return anyOf(rows, [&](const TableRow& row) {
        return anyOf(row.cells, [&](Span cell) { return isIdShaped(renderedText(cell.of(text))); });
    });
}

// Rows that a heading or a note has cut off from their table still make claims. They take the header of the nearest
// table that is like them in width and in having IDs; rows with IDs settle for one of another width.
void addStrayRows(std::string_view text, const Markdown& page, std::vector<Sheet>& sheets) {
    constexpr size_t anyWidth = 0;
    std::map<std::pair<bool, size_t>, std::vector<const Table*>> tablesByShape;
    for (const Span paragraph : page.prose) {
        std::vector<TableRow> rows = strayRowsIn(text, paragraph);
        if (rows.empty()) continue;
        if (tablesByShape.empty()) {
            for (const Table& table : page.tables) {
                const bool tableHasIds = anyHasId(text, table.rows);
                for (const size_t width : {table.header.cells.size(), anyWidth})
                    tablesByShape[{tableHasIds, width}].push_back(&table);
            }
        }
        const bool hasIds = anyHasId(text, rows);
        auto alike = tablesByShape.find({hasIds, rows[0].cells.size()});
        if (alike == tablesByShape.end() && hasIds) alike = tablesByShape.find({true, anyWidth});
        if (alike == tablesByShape.end()) continue;
        const auto isAbove = [&](const Table* table) { return table->header.line.begin < paragraph.begin; };
        const auto below = std::partition_point(alike->second.begin() + 1, alike->second.end(), isAbove);
        TableRow header = (*(below - 1))->header;
        // A table that lacks only its row of dashes brings its own header.
        if (hasIds && !anyHasId(text, {rows.data(), 1})) {
            header = rows[0];
            rows.erase(rows.begin());
        }
        sheets.push_back(sheetOfTable(text, {header, header, std::move(rows)}));
        sheets.back().offset = static_cast<uint32_t>(paragraph.begin);
    }
}

// Sections headed by an ID, with lines such as "**Status:** verified".
class SectionReader {
public:
    SectionReader(std::string_view text, const Markdown& page, const MatrixSettings& settings)
        : text_(text), page_(page), settings_(settings) {}

    Sheet read() {
        for (size_t i = 0; i < page_.headings.size(); ++i) {
            const Markdown::Heading& heading = page_.headings[i];
            const std::string_view id = idOf(heading);
            if (id.empty()) continue;
            size_t next = i + 1;
            while (next < page_.headings.size() && page_.headings[next].level > heading.level &&
                   idOf(page_.headings[next]).empty())
                ++next;
            readSection(
                heading, id,
                {heading.block.end, next < page_.headings.size() ? page_.headings[next].block.begin : text_.size()});
        }
        return std::move(sheet_);
    }

private:
    [[nodiscard]] std::string_view idOf(const Markdown::Heading& heading) const {
        const std::string_view first =
            trimmed(std::string_view(heading.text).substr(0, heading.text.find(' ')), ":.[]");
        return isIdShaped(first) || (settings_.id && settings_.id->matchesWhole(first)) ? first : "";
    }

    uint32_t columnFor(std::string_view header) {
        const auto [entry, isNew] = columns_.try_emplace(lowered(header), static_cast<uint32_t>(sheet_.headers.size()));
        if (isNew) sheet_.headers.emplace_back(header);
        return entry->second;
    }

    void readSection(const Markdown::Heading& heading, std::string_view id, Span body) {
        static const Regex field(
            R"([-*+>\s]*?(?:\*\*|__|\*)?([A-Za-z][\w /()-]{0,30}?)(?:\*\*|__|\*)?:(?:\*\*|__|\*)?(?:\s+(.*?))?\s*)");
        constexpr uint32_t textColumn = 2;
        const auto start = static_cast<uint32_t>(std::min(text_.find(id, heading.block.begin), heading.block.end));
        SheetRow row{{{std::string(id), start, 0},
                      {std::string(trimmed(std::string_view(heading.text).substr(id.size()), ":.] ")), start, 1}},
                     start};
        bool hasClaim = false;
        uint32_t listColumn = textColumn; // of a field whose values are the list items below it
        auto block = std::partition_point(page_.prose.begin(), page_.prose.end(),
                                          [&](Span span) { return span.begin < body.begin; });
        for (; block != page_.prose.end() && block->begin < body.end; ++block) {
            for (const std::string_view line : splitLines(block->of(text_))) {
                Regex::Groups groups;
                std::string_view value = trimmed(line);
                const bool isItem = value.starts_with("- ") || value.starts_with("* ");
                uint32_t column = isItem ? listColumn : textColumn;
                if (field.matchWhole(line, groups)) {
                    column = columnFor(groups[1]);
                    value = groups[2];
                    listColumn = value.empty() ? column : textColumn;
                    const Role role = roleOfHeader(groups[1]);
                    hasClaim = hasClaim || role == Role::Status || role == Role::Tests || !settings_.columns.empty();
                } else if (isItem) {
                    value.remove_prefix(2);
                } else {
                    listColumn = textColumn;
                }
                if (!value.empty())
                    row.cells.push_back({std::string(value), static_cast<uint32_t>(offsetIn(text_, value)), column});
            }
        }
        if (hasClaim) sheet_.rows.push_back(std::move(row));
    }

    std::string_view text_;
    const Markdown& page_;
    const MatrixSettings& settings_;
    Sheet sheet_{.headers = {"ID", "Heading", "Description"}, .isMarkdown = true, .isRecords = true};
    StringMap<uint32_t> columns_;
};

std::vector<Sheet> sheetsOfMarkdown(std::string_view text, const MatrixSettings& settings) {
    const Markdown page = parseMarkdown(text, {.cellContents = false});
    std::vector<Sheet> sheets;
    for (const Table& table : page.tables) sheets.push_back(sheetOfTable(text, table));
    addStrayRows(text, page, sheets);
    for (const Markdown::Fence& fence : page.fences) {
        if (fence.language == "csv" || fence.language == "tsv") sheets.push_back(sheetOfCsv(text, fence.content));
    }
    for (Sheet& sheet : sheets) {
        const auto isAbove = [&](const Markdown::Heading& heading) { return heading.block.begin < sheet.offset; };
        sheet.section = static_cast<uint32_t>(
            std::partition_point(page.headings.begin(), page.headings.end(), isAbove) - page.headings.begin());
    }
    sheets.push_back(SectionReader(text, page, settings).read());
    return sheets;
}

} // namespace

std::vector<Sheet> readSheets(std::string_view path, std::string_view text, const MatrixSettings& settings) {
    const std::string extension = lowered(extensionOf(path));
    std::vector<Sheet> sheets;
    if (extension == ".csv" || extension == ".tsv") {
        sheets.push_back(sheetOfCsv(text, {0, text.size()}));
    } else if (extension == ".json" || extension == ".yaml" || extension == ".yml") {
        sheets.push_back(sheetOfRecords(extension == ".json" ? parseJson(text) : parseYaml(text), settings));
    } else {
        sheets = sheetsOfMarkdown(text, settings);
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
    return sheets;
}

std::string plainText(const Sheet& sheet, const Cell& cell) {
    if (!sheet.isMarkdown) return std::string(trimmed(cell.text));
    std::string text = renderedText(cell.text);
    // A badge says what its alternative text says.
    if (text.empty() && cell.text.starts_with("![")) text = renderedText(cell.text.substr(1));
    return text;
}

} // namespace repogate
