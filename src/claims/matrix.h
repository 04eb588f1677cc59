#pragma once

#include "claims/sheet.h"
#include "project/project.h"

namespace repogate {

struct Row {
    const Sheet* sheet = nullptr;
    const SheetRow* source = nullptr;
    std::string id; // with no ID column, as many leading cells as make it unique
    bool hasId = false;
    std::string status; // as rendered; several are joined
    bool isClaimed = false;
    bool isAbsent = false;    // every status cell is an `absent` word
    bool lacksStatus = false; // its status cells are empty
    std::vector<const Cell*> unknownStatuses;

    [[nodiscard]] bool isMalformed() const { return !source->problem.empty(); }
    [[nodiscard]] Role roleOf(const Cell& cell) const {
        return cell.column < sheet->roles.size() ? sheet->roles[cell.column] : Role::Other;
    }
    [[nodiscard]] std::string headerOf(const Cell& cell) const {
        return cell.column < sheet->headers.size() ? sheet->headers[cell.column] : "(extra)";
    }
    [[nodiscard]] bool hasColumn(Role role) const { return isAmong(role, sheet->roles); }
};

struct Matrix {
    MatrixSettings settings;
    FileId file = noFile;
    IdUse ids = IdUse::Unique;
    std::vector<Sheet> sheets;
    std::vector<Row> rows;
    // Tables with a status column that were passed over, for having neither IDs nor tests.
    std::vector<uint32_t> passedOver;

    Matrix() = default;
    Matrix(Matrix&&) = default; // rows point into sheets, so it cannot be copied
    Matrix& operator=(Matrix&&) = default;
};

// Throws ParseError on bad text, and Error when `columns` names a header that no table has.
Matrix readMatrix(const Project& project, FileId file, std::string_view text, MatrixSettings settings);

// Decides each column's role, from the settings, then its header, then what its cells hold.
void assignRoles(const Project& project, const MatrixSettings& settings, const StatusReader& statuses, Sheet& sheet);

} // namespace repogate
