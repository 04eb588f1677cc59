#pragma once

#include "formats/json.h"
#include "runner/baseline.h"

namespace repogate {

struct RunOptions {
    std::string outFolder;
    Strings from; // existing results, to judge instead of running anything
    unsigned repeat = 1;
    bool allowsNoTests = false;
    bool showsProgress = false;
};

struct SuiteRun {
    const SuiteSettings* settings = nullptr;
    Policy policy = Policy::Gate;
    std::vector<RunResult> rounds; // one for each --repeat
    std::vector<std::pair<const Comparison*, std::string>> mismatches;
    std::string log;  // from the folder of summary.json
    RunResult result; // the rounds together, each test with its worst outcome
    size_t known = 0;
    Strings unexplained;
};

// Throws Error on anything in the settings that would stop the suite, so that it is known before any suite runs.
void checkSuite(const Project& project, const SuiteSettings& suite, const RunOptions& options);
SuiteRun runSuite(const Project& project, const SuiteSettings& suite, Policy policy, const RunOptions& options);
// Fills in the rest of `run`.
void judgeSuite(SuiteRun& run, const Baseline& baseline, const RunOptions& options, Findings& findings);

// The members of summary.json that are about the run. docs/run.md has their shape.
void writeSummaryMembers(const Project& project, const std::vector<SuiteRun>& runs, JsonWriter& json);

struct Summary {
    RunResult result;
    std::optional<std::string> commit;
    bool wasDirty = false;
};
bool isSummary(const std::string& path);
// Nothing when the file is not a summary.json. Throws Error when it is a malformed one.
std::optional<Summary> readSummary(const std::string& path);

} // namespace repogate
