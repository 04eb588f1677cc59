// Rules on how a matrix is written.
#include "base/nearest.h"
#include "checks/matrix/rules.h"

namespace repogate {

void reportMalformedRows(const Project& project, const Matrix& matrix, Findings& findings) {
    const auto placeAt = [&](uint32_t offset) { return project.files().place(matrix.file, offset); };
    for (const Sheet& sheet : matrix.sheets) {
        if (sheet.problem.empty()) continue;
        findings.add("matrix/malformed-row", placeAt(sheet.offset), sheet.headers[0], "this table does not render: {}",
                     sheet.problem);
    }
    const Sheet* split = nullptr;
    for (const Row& row : matrix.rows) {
        if (row.isMalformed()) {
            const std::string first = plainText(*row.sheet, row.source->cells[0]);
            findings
                .add("matrix/malformed-row", placeAt(row.source->offset), first,
                     "the row of {} {}, so it was not checked", first, row.source->problem)
                .group = formatted("{} {} {}", matrix.settings.path, row.sheet->offset, row.source->problem);
        }
        if (row.source->followsBreak && std::exchange(split, row.sheet) != row.sheet) {
            findings.add("matrix/split-table", placeAt(row.source->offset), row.id,
                         "rows from {} on follow a break in the table, so they do not render", row.id);
        }
    }
}

void reportBadIds(const Project& project, const Matrix& matrix, Findings& findings) {
    StringMap<const Row*> firstUse;
    for (const Row& row : matrix.rows) {
        if (row.isMalformed() || !row.hasColumn(Role::Id)) continue;
        const auto place = [&](const Row& of) { return project.files().place(matrix.file, of.source->offset); };
        if (matrix.settings.id && !matrix.settings.id->matchesWhole(row.id)) {
            findings.add("matrix/malformed-id", place(row), row.id, "{} does not match {}", row.id,
                         matrix.settings.id->pattern());
        }
        if (!row.hasId || matrix.ids == IdUse::Repeated) continue;
        // Rows numbered 1, 2, 3 start again in each table.
        const size_t scope = isDigit(row.id[0]) && parseInteger(row.id) ? row.sheet->offset
                             : matrix.ids == IdUse::PerSection          ? row.sheet->section
                                                                        : 0;
        const auto [first, isNew] =
            firstUse.try_emplace(uppered(row.id).append(1, '\n').append(std::to_string(scope)), &row);
        if (!isNew)
            findings.add("matrix/duplicate-id", place(row), row.id, "{} is already defined at line {}", row.id,
                         place(*first->second).line);
    }
}

void reportUnknownStatuses(const Project& project, const Matrix& matrix, Findings& findings) {
    StringMap<std::pair<Finding*, size_t>> reported;
    std::optional<StatusReader> statuses;
    for (const Row& row : matrix.rows) {
        for (const Cell* cell : row.unknownStatuses) {
            const std::string word = plainText(*row.sheet, *cell);
            auto& [finding, uses] = reported[lowered(word)];
            if (++uses > 1) continue;
            if (!statuses) statuses.emplace(matrix.settings.statuses);
            finding = &findings.add("matrix/unknown-status", project.files().place(matrix.file, cell->offset), word,
                                    "'{}' is not a known status{}", word, didYouMean(word, statuses->words()));
        }
    }
    for (const auto& [word, use] : reported) {
        if (use.second > 1) use.first->message += formatted(" ({} rows use it)", use.second);
    }
}

} // namespace repogate
