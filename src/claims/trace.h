#pragma once

#include "claims/citation.h"
#include "claims/matrix.h"

namespace repogate {

struct CellCitation : Citation {
    const Cell* cell = nullptr;
    Role role = Role::Tests;
    bool isEvidence = false;
};

// A row with its citations resolved, and the tests that carry its ID.
struct TracedRow {
    const Matrix* matrix = nullptr;
    const Row* row = nullptr;
    std::vector<CellCitation> citations;
    TestIds carriers;
    bool isBacked = false;
    bool isWeak = false;          // backed only by a whole file, folder or glob, or by conditional tests
    bool hasLiveEvidence = false; // even if `evidence: id` does not accept it

    // Sorted, and in any state.
    [[nodiscard]] TestIds evidence() const;
    // The part of it that the row names one by one, or that carries its ID.
    [[nodiscard]] TestIds namedEvidence() const;
};

// Appends the IDs in a test's name, tags and titles.
void findCarriedIds(const IdIndex& ids, const Test& test, std::vector<IdIndex::Hit>& hits);

// Which IDs each test carries.
class CarriedIds {
public:
    CarriedIds(const Project& project, const IdIndex& ids);

    struct Unknown {
        TestId test;
        std::string id;
    };
    std::vector<Unknown> unknown;

    [[nodiscard]] TestIds carriersOf(IdIndex::Key key) const;
    [[nodiscard]] std::vector<IdIndex::Key> keysOf(TestId test) const;

private:
    using Pair = std::pair<uint32_t, uint32_t>;
    std::vector<Pair> byTest_;
    std::vector<Pair> byKey_;
};

// Every row of some matrices, joined with the tests.
class Trace {
public:
    Trace(const Project& project, const std::vector<const Matrix*>& matrices);

    IdIndex ids;
    std::vector<TracedRow> rows;
    std::vector<CarriedIds::Unknown> unknownIds;

    [[nodiscard]] Place placeOf(const TracedRow& traced) const {
        return files_.place(traced.matrix->file, traced.row->source->offset);
    }
    // Where a part of a cell is in the matrix's file. Nothing when quoting or escapes have changed it.
    [[nodiscard]] std::optional<size_t> offsetOf(const Matrix& matrix, const Cell& cell, std::string_view part) const;
    [[nodiscard]] Place placeOf(const Matrix& matrix, const Cell& cell, std::string_view part) const;

private:
    const Snapshot& files_;
};

// One shell command for each framework, that runs the live ones of these tests.
Strings commandsToRun(const Project& project, const TestIds& tests);

} // namespace repogate
