// Rules on whether a row's status is true.
#include "checks/matrix/rules.h"
#include "claims/advice.h"
#include "claims/review.h"

namespace repogate {
namespace {

// What the row offers instead of a live test.
void explainUnbacked(const Inventory& inventory, const TracedRow& traced, Finding& finding) {
    const auto firstWhere = [&](auto test) {
        const auto found = std::find_if(traced.citations.begin(), traced.citations.end(),
                                        [&](const CellCitation& c) { return c.role == Role::Tests && test(c); });
        return found == traced.citations.end() ? nullptr : &*found;
    };
    const TestIds evidence = traced.hasLiveEvidence ? traced.carriers : traced.evidence();
    if (!evidence.empty()) {
        const Test& test = inventory.tests[evidence[0]];
        finding.message +=
            formatted(": {} at {} {}", test.name(), describe(inventory.placeOf(test)), describeState(test));
    } else if (traced.hasLiveEvidence) {
        finding.help =
            formatted("Put {} in the name of a test that it cites, or in a comment 'Verifies: {}' above one.",
                      traced.row->id, traced.row->id);
    } else if (firstWhere([](const Citation& c) {
                   return c.outcome != Citation::Outcome::Resolved && c.outcome != Citation::Outcome::Unchecked;
               })) {
        finding.message += ": what it cites is missing";
        finding.group = traced.matrix->settings.path + " missing";
    } else if (const CellCitation* file =
                   firstWhere([](const Citation& c) { return c.outcome == Citation::Outcome::Resolved; })) {
        finding.message += file->leadsToTests() ? formatted(": the test at {} is another row's", file->text)
                                                : formatted(": no test was found in {}", file->text);
        finding.group = std::string(file->text);
        if (!file->leadsToTests())
            finding.help = "If it holds tests of a kind not known here, describe them under 'tests' in repogate.yaml.";
    } else if (firstWhere([](const Citation&) { return true; })) {
        finding.message += ": what it cites is not a test";
    }
}

std::string describeChange(const Fingerprint* reviewed, const Fingerprint& now) {
    if (reviewed == nullptr) return "it has never been reviewed";
    Strings changes;
    if (reviewed->row != now.row) changes.emplace_back("the row changed");
    for (const auto& [name, digest] : now.tests) {
        const auto old = reviewed->tests.find(name);
        if (old == reviewed->tests.end()) changes.push_back(formatted("test {} is new", name));
        if (old != reviewed->tests.end() && old->second != digest)
            changes.push_back(formatted("test {} changed", name));
    }
    for (const auto& [name, digest] : reviewed->tests) {
        if (!now.tests.contains(name)) changes.push_back(formatted("test {} is gone", name));
    }
    constexpr size_t shown = 4;
    if (changes.size() > shown + 1) {
        changes[shown] = formatted("and {} more", changes.size() - shown);
        changes.resize(shown + 1);
    }
    return joined(changes, ", ");
}

} // namespace

void reportUnbackedClaims(const Project& project, const Trace& trace, Findings& findings) {
    for (const TracedRow& traced : trace.rows) {
        const Row& row = *traced.row;
        if (!row.isClaimed || traced.isBacked) continue;
        Finding& finding =
            findings.add("matrix/unbacked-claim", trace.placeOf(traced), row.id, "{} is {} but no live test {}", row.id,
                         row.status.empty() ? "claimed" : formatted("'{}'", row.status),
                         traced.matrix->settings.needsIdInTest ? "carries its ID" : "backs it");
        explainUnbacked(project.fact<Inventory>(), traced, finding);
    }
}

void reportUnderstatedRows(const Project& project, const Trace& trace, Findings& findings) {
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    for (const TracedRow& traced : trace.rows) {
        if (!traced.row->isAbsent || !traced.hasLiveEvidence) continue;
        const TestIds evidence = traced.evidence();
        const TestId live =
            *std::find_if(evidence.begin(), evidence.end(), [&](TestId id) { return tests[id].isLive(); });
        findings.add("matrix/understated", trace.placeOf(traced), traced.row->id, "{} is '{}' but has a live test, {}",
                     traced.row->id, traced.row->status, tests[live].name());
    }
}

void reportUnknownIds(const Project& project, const Trace& trace, Findings& findings) {
    const auto& inventory = project.fact<Inventory>();
    for (const auto& [test, id] : trace.unknownIds) {
        findings
            .add("matrix/unknown-id", inventory.placeOf(inventory.tests[test]), id,
                 "{} carries {}, which no matrix defines", inventory.tests[test].name(), id)
            .group = id;
    }
    std::vector<IdIndex::Hit> hits;
    for (const TracedRow& traced : trace.rows) {
        for (const Cell& cell : traced.row->source->cells) {
            if (traced.row->isMalformed() ||
                !isAmong(traced.row->roleOf(cell), std::array{Role::Tests, Role::Code, Role::Notes}))
                continue;
            hits.clear();
            trace.ids.findIn(cell.text, hits);
            for (const IdIndex::Hit& hit : hits) {
                // In prose, only the matrix's own spelling is an ID, and not as the end of a longer one.
                const std::string_view written = hit.span.of(cell.text);
                if (written != hit.unknown || contains("-_/", charAt(cell.text, hit.span.begin - 1)) ||
                    isWordChar(charAt(cell.text, hit.span.end)))
                    continue;
                findings
                    .add("matrix/unknown-id", trace.placeOf(*traced.matrix, cell, written), written,
                         "no matrix defines {}", written)
                    .group = written;
            }
        }
    }
}

void reportNeededReviews(const Project& project, const Trace& trace, Findings& findings) {
    const std::optional<Reviews> reviews = readReviews(project.files());
    if (!reviews) return;
    for (const auto& [traced, key, fingerprint] : fingerprintClaims(project, trace)) {
        const auto reviewed = reviews->find(key);
        if (reviewed != reviews->end() && reviewed->second == fingerprint) continue;
        const std::string& id = traced->row->id;
        findings.add("matrix/needs-review", trace.placeOf(*traced), id, "{} needs review: {}", id,
                     describeChange(reviewed == reviews->end() ? nullptr : &reviewed->second, fingerprint));
    }
}

} // namespace repogate
