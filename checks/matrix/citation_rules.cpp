// Rules on what a row cites.
#include "base/paths.h"
#include "checks/matrix/rules.h"
#include "claims/advice.h"

namespace repogate {
namespace {

class CitationRules {
public:
    CitationRules(const Project& project, const Trace& trace, Findings& findings)
        : inventory_(project.fact<Inventory>()), trace_(trace), findings_(findings), advisor_(project) {}

    void check(const TracedRow& traced, const CellCitation& citation) {
        if (reportMovedLine(traced, citation)) return;
        switch (citation.outcome) {
        case Citation::Outcome::MissingPath: return reportMissing("matrix/missing-path", traced, citation);
        case Citation::Outcome::MissingTest: return reportMissing("matrix/missing-test", traced, citation);
        case Citation::Outcome::MissingSymbol: return reportMissing("matrix/missing-symbol", traced, citation);
        default: return reportDeadTest(traced, citation);
        }
    }

private:
    [[nodiscard]] Place placeOf(const TracedRow& traced, const CellCitation& citation) const {
        return trace_.placeOf(*traced.matrix, *citation.cell, citation.text);
    }

    void offerFix(Finding& finding, const TracedRow& traced, const CellCitation& citation, std::string_view part,
                  std::string replacement) const {
        if (const auto offset = trace_.offsetOf(*traced.matrix, *citation.cell, part))
            finding.fix = Edit{*offset, part.size(), std::move(replacement)};
    }

    void reportMissing(std::string_view rule, const TracedRow& traced, const CellCitation& citation) {
        const Advisor::Advice advice = advisor_.on(citation, folderOf(traced.matrix->settings.path));
        Finding& finding = findings_.add(rule, placeOf(traced, citation), citation.text, "{}", advice.message);
        finding.help = advice.help;
        finding.group = advice.message;
        if (advice.newPath) offerFix(finding, traced, citation, citation.path, *advice.newPath);
    }

    void reportDeadTest(const TracedRow& traced, const CellCitation& citation) {
        if (!traced.row->isClaimed || !citation.isEvidence || citation.breadth != Citation::Breadth::Named ||
            citation.tests->live > 0)
            return;
        const Test& test = inventory_.tests[citation.tests->ids[0]];
        Finding& finding = findings_.add("matrix/dead-test", placeOf(traced, citation), citation.text, "{} at {} {}",
                                         test.name(), describe(inventory_.placeOf(test)), describeState(test));
        finding.group = finding.message;
    }

    bool reportMovedLine(const TracedRow& traced, const CellCitation& citation) {
        if (citation.line.empty() || citation.role == Role::Code || !citation.tests) return false;
        TestIds carriers = traced.carriers;
        std::erase_if(carriers, [&](TestId id) { return !isAmong(inventory_.tests[id].file, citation.tests->files); });
        if (carriers.empty() || anyOf(citation.tests->ids, [&](TestId id) { return isAmong(id, carriers); }))
            return false;
        const Test& test = inventory_.tests[carriers[0]];
        Finding& finding = findings_.add("matrix/moved-line", placeOf(traced, citation), citation.text,
                                         "{} is not at {}, which carries {} and is at line {}", citation.text,
                                         test.name(), traced.row->id, test.line);
        if (carriers.size() == 1) offerFix(finding, traced, citation, citation.line, std::to_string(test.line));
        return true;
    }

    const Inventory& inventory_;
    const Trace& trace_;
    Findings& findings_;
    Advisor advisor_;
};

} // namespace

void reportBadCitations(const Project& project, const Trace& trace, Findings& findings) {
    CitationRules rules(project, trace, findings);
    for (const TracedRow& traced : trace.rows) {
        for (const CellCitation& citation : traced.citations) rules.check(traced, citation);
    }
}

} // namespace repogate
