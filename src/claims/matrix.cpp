#include "claims/matrix.h"

#include "base/nearest.h"
#include "claims/ids.h"

namespace repogate {
namespace {

// `| **Core** | | |` is a heading within the table.
bool isGroupHeading(const Sheet& sheet, const SheetRow& row) {
    const auto isFilled = [](const Cell& cell) { return !cell.text.empty(); };
    if (sheet.isRecords || sheet.headers.size() < 2 || countOf(row.cells, isFilled) != 1 || !isFilled(row.cells[0]))
        return false;
    const std::string text = plainText(sheet, row.cells[0]);
    const bool isSetApart =
        row.cells[0].text.starts_with("**") || !sheet.isMarkdown || (sheet.roles[0] == Role::Id && row.problem.empty());
    return isSetApart && !isIdShaped(std::string_view(text).substr(0, text.find_first_of(" :")));
}

void readStatuses(const StatusReader& statuses, Row& row) {
    size_t cells = 0;
    size_t absent = 0;
    bool citesSomething = false;
    for (const Cell& cell : row.source->cells) {
        if (row.roleOf(cell) == Role::Tests) citesSomething = citesSomething || !isPlaceholder(cell.text);
        if (row.roleOf(cell) != Role::Status) continue;
        const std::string text = plainText(*row.sheet, cell);
        const Standing standing = statuses.read(text);
        if (standing == Standing::Blank) continue;
        ++cells;
        absent += standing == Standing::Absent ? 1 : 0;
        row.isClaimed = row.isClaimed || standing == Standing::Claimed;
        row.status.append(row.status.empty() ? "" : " / ").append(text);
        if (standing == Standing::Unknown) row.unknownStatuses.push_back(&cell);
    }
    row.isAbsent = cells > 0 && absent == cells;
    row.lacksStatus = row.hasColumn(Role::Status) && cells == 0;
    if (row.hasColumn(Role::Status)) return;
    // An empty cell is a claim with nothing behind it; only a placeholder says that none is made.
    const auto isWrittenPlaceholder = [&](const Cell& cell) {
        return row.roleOf(cell) == Role::Tests && !cell.text.empty();
    };
    row.isClaimed = citesSomething || !anyOf(row.source->cells, isWrittenPlaceholder);
}

void readId(const MatrixSettings& settings, Row& row) {
    const auto cell = std::find_if(row.source->cells.begin(), row.source->cells.end(),
                                   [&](const Cell& other) { return row.roleOf(other) == Role::Id; });
    if (cell == row.source->cells.end()) return;
    row.id = plainText(*row.sheet, *cell);
    const std::string first(trimmed(std::string_view(row.id).substr(0, row.id.find_first_of(" \n")), ":"));
    if (settings.id ? settings.id->matchesWhole(first) && !settings.id->matchesWhole(row.id) : isIdShaped(first))
        row.id = first;
    row.hasId = !row.id.empty() && (anyOf(row.id, isAlnum) || !isPlaceholder(row.id));
}

void nameRowsWithoutIds(std::vector<Row>& rows) {
    std::vector<Row*> unnamed;
    for (Row& row : rows) {
        if (!row.hasId) unnamed.push_back(&row);
    }
    for (Row* row : unnamed) row->id.clear();
    for (size_t column = 0; !unnamed.empty(); ++column) {
        StringMap<size_t> uses;
        for (Row* row : unnamed) {
            const std::string text = plainText(*row->sheet, row->source->cells[column]);
            row->id.append(row->id.empty() || text.empty() ? "" : " ").append(text);
            ++uses[row->id];
        }
        std::erase_if(unnamed, [&](const Row* row) {
            return (uses[row->id] == 1 && !row->id.empty()) || column + 1 == row->source->cells.size();
        });
    }
}

IdUse inferIdUse(const std::vector<Row>& rows) {
    constexpr size_t deliberate = 10;
    std::unordered_map<std::string_view, uint32_t> lastSection;
    std::unordered_set<std::string_view> repeatedInSection;
    std::unordered_set<std::string_view> repeated;
    size_t repeatsInSection = 0;
    for (const Row& row : rows) {
        const auto [entry, isNew] = lastSection.try_emplace(row.id, row.sheet->section);
        if (isNew || !row.hasId) continue;
        repeated.insert(row.id);
        if (std::exchange(entry->second, row.sheet->section) != row.sheet->section) continue;
        repeatedInSection.insert(row.id);
        ++repeatsInSection;
    }
    return repeatedInSection.size() >= deliberate || repeatsInSection >= deliberate * deliberate ? IdUse::Repeated
           : repeated.size() >= deliberate                                                       ? IdUse::PerSection
                                                                                                 : IdUse::Unique;
}

void checkConfiguredColumns(const Matrix& matrix) {
    Views present;
    for (const Sheet& sheet : matrix.sheets) append(present, sheet.headers);
    for (const auto& [role, headers] : matrix.settings.columns) {
        for (const std::string& header : headers) {
            const bool isRecordId =
                role == "id" && anyOf(matrix.sheets, [](const Sheet& sheet) { return sheet.isRecords; });
            if (present.empty() || isRecordId ||
                anyOf(present, [&](std::string_view other) { return equalIgnoringCase(other, header); }))
                continue;
            fail("{}: no table of {} has a column '{}'{}", describe(matrix.settings.place), matrix.settings.path,
                 header, didYouMean(header, present));
        }
    }
}

// A table that explains the columns or the status words.
bool isLegend(const Sheet& sheet, const StatusReader& statuses) {
    if (sheet.roles[0] != Role::Status || isAmong(Role::Id, sheet.roles)) return false;
    StringSet words;
    return allOf(sheet.rows,
                 [&](const SheetRow& row) {
                     const std::string word = plainText(sheet, row.cells[0]);
                     return words.insert(word).second && statuses.isStatusLike(word);
                 }) &&
           sheet.headers.size() <= 3 && sheet.rows.size() > 1;
}

} // namespace

Matrix readMatrix(const Project& project, FileId file, std::string_view text, MatrixSettings settings) {
    Matrix matrix;
    matrix.file = file;
    matrix.settings = std::move(settings);
    matrix.sheets = readSheets(matrix.settings.path, text, matrix.settings);
    checkConfiguredColumns(matrix);
    static const StatusReader defaultStatuses(std::nullopt);
    const std::optional<StatusReader> ownStatuses =
        matrix.settings.statuses ? std::optional<StatusReader>(matrix.settings.statuses) : std::nullopt;
    const StatusReader& statuses = ownStatuses ? *ownStatuses : defaultStatuses;

    for (Sheet& sheet : matrix.sheets) assignRoles(project, matrix.settings, statuses, sheet);
    const auto has = [](const Sheet& sheet, Role role) { return isAmong(role, sheet.roles); };
    // Beside tables that make claims, one that only lists IDs is an index or a glossary.
    const bool someSayMore = anyOf(matrix.sheets, [&](const Sheet& sheet) {
        return has(sheet, Role::Id) && (has(sheet, Role::Status) || has(sheet, Role::Tests));
    });
    std::erase_if(matrix.sheets, [&](const Sheet& sheet) {
        if (sheet.roles.empty() || isLegend(sheet, statuses)) return true;
        if (has(sheet, Role::Tests) || (has(sheet, Role::Id) && (has(sheet, Role::Status) || !someSayMore)))
            return false;
        if ((has(sheet, Role::Status) && sheet.roles[0] != Role::Status) || has(sheet, Role::Id))
            matrix.passedOver.push_back(sheet.offset);
        return true;
    });

    for (const Sheet& sheet : matrix.sheets) {
        for (const SheetRow& source : sheet.rows) {
            if (isGroupHeading(sheet, source)) continue;
            Row& row = matrix.rows.emplace_back(Row{&sheet, &source});
            readId(matrix.settings, row);
            if (!row.isMalformed()) readStatuses(statuses, row);
        }
    }
    nameRowsWithoutIds(matrix.rows);
    matrix.ids = matrix.settings.ids ? *matrix.settings.ids : inferIdUse(matrix.rows);
    return matrix;
}

} // namespace repogate
