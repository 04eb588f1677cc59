#include "checks/matrix/check.h"

#include "base/paths.h"
#include "checks/matrix/rules.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

// PATH arguments limit the counts as they do the findings.
bool isCounted(const Project& project, const Matrices& matrices, const Matrix& matrix) {
    const auto isNamed = [&](const Matrix& other) {
        return anyOf(project.options().paths,
                     [&](const std::string& path) { return isWithin(other.settings.path, path); });
    };
    return isNamed(matrix) || !anyOf(matrices.list, isNamed);
}

void countRow(const Trace& trace, const TracedRow& traced, Findings& findings) {
    findings.count("rows", 1);
    findings.count("claims", traced.row->isClaimed ? 1 : 0);
    findings.count("weak", traced.row->isClaimed && traced.isWeak ? 1 : 0);
    findings.count("citations", countOf(traced.citations,
                                        [](const Citation& c) { return c.outcome != Citation::Outcome::Unchecked; }));
    findings.count("unchecked", 0);
    if (traced.row->lacksStatus)
        findings.unchecked(trace.placeOf(traced), formatted("{} has no status", traced.row->id));
    for (const CellCitation& citation : traced.citations) {
        if (citation.outcome == Citation::Outcome::Unchecked)
            findings.unchecked(trace.placeOf(*traced.matrix, *citation.cell, citation.text), citation.text);
    }
}

void noteWhatWasPassedOver(const Project& project, const Matrices& matrices, Findings& findings) {
    for (const auto& [path, why] : matrices.passedOver)
        findings.details.push_back(formatted("{}: not taken for a matrix: {}", path, why));
    if (!matrices.passedOver.empty() && project.options().paths.empty()) {
        const size_t others = matrices.passedOver.size() - 1;
        findings.notes.push_back(formatted(
            "passed over {}{} as unlikely to be a matrix; 'repogate matrix FILE' checks one anyway",
            matrices.passedOver[0].first, others == 0 ? "" : formatted(" and {} more (--verbose lists them)", others)));
    }
    for (const Matrix& matrix : matrices.list) {
        if (matrix.passedOver.empty() || !isCounted(project, matrices, matrix)) continue;
        Strings lines;
        for (const uint32_t offset : matrix.passedOver)
            lines.push_back(std::to_string(project.files().place(matrix.file, offset).line));
        findings.notes.push_back(formatted("{}: passed over {} that cannot be tied to tests, at line {}",
                                           matrix.settings.path, counted(lines.size(), "table"), joined(lines, ", ")));
    }
}

Idle checkMatrices(const Project& project, Findings& findings) {
    const auto& matrices = project.fact<Matrices>();
    noteWhatWasPassedOver(project, matrices, findings);
    if (matrices.list.empty()) {
        return project.config().matrices ? "the configuration lists no matrix that could be read"
                                         : "no matrix was found; name one, as in 'repogate matrix FILE'";
    }
    for (const Matrix& matrix : matrices.list) {
        findings.details.push_back(
            formatted("{}: read as a matrix of {}", matrix.settings.path, counted(matrix.rows.size(), "row")));
        reportMalformedRows(project, matrix, findings);
        reportBadIds(project, matrix, findings);
        reportUnknownStatuses(project, matrix, findings);
    }
    const Trace& trace = traceOf(project);
    for (const auto report :
         {reportUnbackedClaims, reportUnderstatedRows, reportBadCitations, reportUnknownIds, reportNeededReviews}) {
        report(project, trace, findings);
    }
    const Matrix* current = nullptr;
    bool isCurrentCounted = false;
    for (const TracedRow& traced : trace.rows) {
        if (std::exchange(current, traced.matrix) != traced.matrix)
            isCurrentCounted = isCounted(project, matrices, *current);
        if (isCurrentCounted) countRow(trace, traced, findings);
    }
    return {};
}

} // namespace

Check matrixCheck() {
    return {"matrix", "Check that each claim of a conformance matrix is backed by a real test", checkMatrices};
}

} // namespace repogate
