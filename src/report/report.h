#pragma once

#include "formats/json.h"
#include "project/check.h"

namespace repogate {

// The outcome of a run: findings after severities, allowances and PATH arguments have been applied.
struct Report {
    struct Checked {
        std::string_view name;
        std::vector<Findings::Count> counts;
    };
    std::vector<Finding> findings; // by place
    std::vector<Checked> checked;
    Strings notes;
    Strings details;
    size_t allowed = 0;
    size_t fixed = 0;

    [[nodiscard]] size_t count(Severity severity) const;
    // 0 with no errors, 1 with some, 2 when one is that input could not be read.
    [[nodiscard]] int exitStatus() const;
};

// Gathers the findings of checks into a report.
class ReportBuilder {
public:
    explicit ReportBuilder(const Project& project) : project_(project) {}

    // Runs the checks side by side. With `mustApply`, one that has nothing to check is an Error.
    void run(const std::vector<Check>& checks, bool mustApply);
    // With `isPartial`, an allowance of this family that matches nothing is not called stale.
    void add(std::string_view family, Findings findings, bool isPartial = false);
    Report finish();

private:
    const Project& project_;
    Findings all_;
    Report report_;
    Views judged_;
};

struct ReportStyle {
    bool verbose = false;
    bool colour = false;
};

struct ReportFormat {
    std::string_view name;
    std::string (*render)(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
};
const std::vector<ReportFormat>& reportFormats();

std::string renderText(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
std::string renderJson(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
std::string renderSarif(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
std::string renderGitHub(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
std::string renderGitLab(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
std::string renderJUnit(const Report& report, const Snapshot& snapshot, const ReportStyle& style);

// Parts of those, for commands that print more.
std::string renderFindings(const Report& report, const Snapshot& snapshot, const ReportStyle& style);
void writeReportMembers(const Report& report, JsonWriter& json);
// "48 rows, 40 claims, 9 weak".
std::string describeCounts(const Report::Checked& checked);
// One for each finding: unique, and the same after lines move.
Strings fingerprintsOf(const Report& report);
// As a code host knows the file: from the top of the repository, even for a project in a subfolder.
std::string hostPath(const Snapshot& snapshot, const Place& place);

} // namespace repogate
