#include "claims/trace.h"

#include "base/paths.h"

#include <span>

namespace repogate {
namespace {

std::vector<uint32_t> secondsOf(const std::vector<std::pair<uint32_t, uint32_t>>& pairs, uint32_t first) {
    std::vector<uint32_t> seconds;
    for (auto pair = std::lower_bound(pairs.begin(), pairs.end(), std::pair(first, 0U));
         pair != pairs.end() && pair->first == first; ++pair) {
        seconds.push_back(pair->second);
    }
    return seconds;
}

struct Resolvers {
    Resolver tests;
    Resolver code;
    Resolver notes;

    Resolvers(const Project& project, std::string_view folder, const IdIndex& ids)
        : tests(project, folder, Resolver::Mode::Tests, &ids), code(project, folder, Resolver::Mode::Code, &ids),
          notes(project, folder, Resolver::Mode::Notes, &ids) {}
};

// Columns such as "test file" and "test function" make one citation together.
bool namesTestsInPreviousFile(const Row& row, const Cell& cell, const std::vector<CellCitation>& earlier) {
    if (earlier.empty() || earlier.back().role != Role::Tests || earlier.back().cell->column == cell.column ||
        !earlier.back().name.empty())
        return false;
    const auto says = [&](const Cell& other, const Views& words) {
        const std::string header = lowered(row.sheet->headers[other.column]);
        return anyOf(words, [&](std::string_view word) { return contains(header, word); });
    };
    return earlier.back().leadsToTests() && says(*earlier.back().cell, {"file", "path"}) &&
           says(cell, {"function", "name", "case", "method"});
}

void resolveRow(const Resolvers& resolvers, TracedRow& traced) {
    const Row& row = *traced.row;
    const bool notesAreEvidence = !row.hasColumn(Role::Tests);
    for (const Cell& cell : row.source->cells) {
        const Role role = row.roleOf(cell);
        if ((role != Role::Tests && role != Role::Code && role != Role::Notes) || cell.text.empty()) continue;
        FileIds within;
        if (role == Role::Tests && !isPlaceholder(cell.text) && namesTestsInPreviousFile(row, cell, traced.citations)) {
            const Cell* fileCell = traced.citations.back().cell;
            for (CellCitation& file : traced.citations) {
                if (file.cell != fileCell || !file.tests) continue;
                append(within, file.tests->files);
                file.isEvidence = false;
            }
            sortUnique(within);
        }
        const Resolver& resolver = role == Role::Tests  ? resolvers.tests
                                   : role == Role::Code ? resolvers.code
                                                        : resolvers.notes;
        for (Citation& citation : resolver.resolveCell(cell.text, within)) {
            traced.citations.push_back(
                {std::move(citation), &cell, role, role == Role::Tests || (role == Role::Notes && notesAreEvidence)});
        }
    }
}

// Text that resolves to nothing is a missing test when it has the form of those that do resolve in its column.
void judgeByColumn(std::span<TracedRow> rows) {
    struct Tally {
        size_t resolved = 0;
        size_t total = 0;
    };
    std::map<std::pair<std::string_view, Citation::Form>, Tally> tallies;
    const auto forEachCitation = [&](auto visit) {
        for (TracedRow& traced : rows) {
            for (CellCitation& citation : traced.citations) {
                if (citation.role == Role::Tests && citation.form != Citation::Form::None) {
                    visit(citation, tallies[{traced.row->sheet->headers[citation.cell->column], citation.form}]);
                }
            }
        }
    };
    forEachCitation([](const Citation& citation, Tally& tally) {
        tally.total += citation.outcome == Citation::Outcome::MissingTest ? 0 : 1;
        tally.resolved += citation.outcome == Citation::Outcome::Resolved ? 1 : 0;
    });
    forEachCitation([](Citation& citation, const Tally& tally) {
        // Any prose has the form of a plain title, so there nearly all must resolve.
        const size_t neededPercent = citation.form == Citation::Form::PlainTitle ? 75 : 25;
        if (citation.outcome == Citation::Outcome::Unchecked && 100 * tally.resolved >= neededPercent * tally.total)
            citation.outcome = Citation::Outcome::MissingTest;
    });
}

void weigh(const Inventory& inventory, const CarriedIds& carried, IdIndex::Key key, TracedRow& traced) {
    traced.carriers = carried.carriersOf(key);
    if (traced.matrix->ids == IdUse::PerSection) {
        std::erase_if(traced.carriers, [&](TestId id) {
            return !anyOf(traced.citations, [&](const CellCitation& citation) {
                return citation.tests && std::binary_search(citation.tests->files.begin(), citation.tests->files.end(),
                                                            inventory.tests[id].file);
            });
        });
    }
    bool isStrong = anyOf(traced.carriers, [&](TestId id) { return inventory.tests[id].state == TestState::Active; });
    traced.hasLiveEvidence = traced.isBacked =
        anyOf(traced.carriers, [&](TestId id) { return inventory.tests[id].isLive(); });
    const auto isAnotherRows = [&](TestId id) {
        return !carried.keysOf(id).empty() && !isAmong(key, carried.keysOf(id));
    };
    for (CellCitation& citation : traced.citations) {
        citation.isEvidence = citation.isEvidence && citation.leadsToTests() &&
                              (citation.line.empty() || !allOf(citation.tests->ids, isAnotherRows));
        if (!citation.isEvidence || citation.tests->live == 0) continue;
        traced.hasLiveEvidence = true;
        if (traced.matrix->settings.needsIdInTest) continue;
        traced.isBacked = true;
        isStrong = isStrong || (citation.tests->active > 0 && citation.breadth != Citation::Breadth::File &&
                                !contains(citation.name, '*'));
    }
    traced.isWeak = traced.isBacked && !isStrong;
}

TestIds evidenceOf(const TracedRow& traced, bool onlyNamed) {
    TestIds ids = traced.carriers;
    for (const CellCitation& citation : traced.citations) {
        if (citation.isEvidence && (!onlyNamed || citation.breadth == Citation::Breadth::Named))
            append(ids, citation.tests->ids);
    }
    sortUnique(ids);
    return ids;
}

} // namespace

TestIds TracedRow::evidence() const { return evidenceOf(*this, false); }

TestIds TracedRow::namedEvidence() const { return evidenceOf(*this, true); }

void findCarriedIds(const IdIndex& ids, const Test& test, std::vector<IdIndex::Hit>& hits) {
    ids.findIn(test.parts, hits);
    for (const std::string& tag : test.more().tags) ids.findIn(tag, hits);
    for (const std::string& title : test.more().titles) ids.findIn(title, hits);
}

CarriedIds::CarriedIds(const Project& project, const IdIndex& ids) {
    if (ids.size() == 0) return;
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    constexpr size_t batchSize = 2048;
    struct Batch {
        std::vector<Pair> pairs;
        std::vector<Unknown> unknown;
    };
    std::vector<Batch> batches((tests.size() + batchSize - 1) / batchSize);
    project.inParallel(batches.size(), [&](size_t index) {
        std::vector<IdIndex::Hit> hits;
        for (auto id = static_cast<TestId>(index * batchSize); id < std::min(tests.size(), (index + 1) * batchSize);
             ++id) {
            hits.clear();
            findCarriedIds(ids, tests[id], hits);
            for (IdIndex::Hit& hit : hits) {
                if (hit.key == IdIndex::noKey) {
                    batches[index].unknown.push_back({id, std::move(hit.unknown)});
                } else {
                    batches[index].pairs.emplace_back(id, hit.key);
                }
            }
        }
        sortUnique(batches[index].pairs);
    });
    for (const Batch& batch : batches) {
        append(byTest_, batch.pairs);
        append(unknown, batch.unknown);
    }
    for (const auto& [test, key] : byTest_) byKey_.emplace_back(key, test);
    std::sort(byKey_.begin(), byKey_.end());
}

TestIds CarriedIds::carriersOf(IdIndex::Key key) const { return secondsOf(byKey_, key); }

std::vector<IdIndex::Key> CarriedIds::keysOf(TestId test) const { return secondsOf(byTest_, test); }

Trace::Trace(const Project& project, const std::vector<const Matrix*>& matrices) : files_(project.files()) {
    if (matrices.empty()) return;
    const auto& inventory = project.fact<Inventory>();
    std::vector<IdIndex::Key> keys;
    for (const Matrix* matrix : matrices) {
        for (const Row& row : matrix->rows) {
            rows.push_back({matrix, &row});
            keys.push_back(row.hasId ? ids.add(row.id, matrix->settings.id) : IdIndex::noKey);
        }
    }
    std::optional<CarriedIds> carried;
    project.inParallel(2, [&](size_t job) {
        if (job == 0) project.fact<TestNames>();
        if (job == 1) carried.emplace(project, ids);
    });
    size_t first = 0;
    for (const Matrix* matrix : matrices) {
        const std::span<TracedRow> own = std::span(rows).subspan(first, matrix->rows.size());
        const Resolvers resolvers(project, folderOf(matrix->settings.path), ids);
        project.inParallel(own.size(), [&](size_t i) {
            if (own[i].row->isMalformed()) return;
            resolveRow(resolvers, own[i]);
            weigh(inventory, *carried, keys[first + i], own[i]);
        });
        judgeByColumn(own);
        first += own.size();
    }
    unknownIds = std::move(carried->unknown);
}

std::optional<size_t> Trace::offsetOf(const Matrix& matrix, const Cell& cell, std::string_view part) const {
    const std::string_view text = files_.text(matrix.file).value_or("");
    const size_t inCell = offsetIn(cell.text, part);
    // Quotes, escapes and indentation can only move it later.
    const size_t found =
        findText(text.substr(0, cell.offset + 2 * (inCell + part.size()) + 64), part, cell.offset + inCell);
    if (found == npos) return std::nullopt;
    return found;
}

Place Trace::placeOf(const Matrix& matrix, const Cell& cell, std::string_view part) const {
    return files_.place(matrix.file, offsetOf(matrix, cell, part).value_or(cell.offset));
}

Strings commandsToRun(const Project& project, const TestIds& ids) {
    std::map<const Framework*, Strings> selectors;
    for (const TestId id : ids) {
        const Test& test = project.fact<Inventory>().tests[id];
        const Framework::Command& command = test.framework->command;
        if (!test.isLive() || command.run.empty()) continue;
        std::string name = command.join == "," ? replaced(test.name(), ",", "\\,") : test.name();
        if (test.isParameterised && command.join == ":") name = formatted("*{}*", replaced(name, ".", "*."));
        std::string selector = command.each;
        for (const auto& [hole, value] : Definitions{{"{name}", name},
                                                     {"{path}", std::string(project.files().path(test.file))},
                                                     {"{root}", std::string(test.partList()[0])},
                                                     {"{leaf}", std::string(test.leaf())},
                                                     {"{leaf-pattern}", Regex::quoted(test.leaf())}}) {
            selector = replaced(selector, hole, value);
        }
        selectors[test.framework].push_back(command.join.empty() ? shellQuoted(selector) : selector);
    }
    Strings commands;
    for (auto& [framework, list] : selectors) {
        sortUnique(list);
        const std::string& join = framework->command.join;
        commands.push_back(
            replaced(framework->command.run, "{}", join.empty() ? joined(list, " ") : shellQuoted(joined(list, join))));
    }
    return commands;
}

} // namespace repogate
