#pragma once

#include "claims/trace.h"
#include "report/report.h"
#include "results/result.h"

namespace repogate {

enum class Verdict : uint8_t { Proven, Failed, NotRun, Open };
std::string_view nameOf(Verdict verdict);

struct ResultFile {
    std::string path; // as given
    std::string shownPath;
    RunResult result;
    std::optional<std::string> commit; // known only for a summary.json
    bool wasDirty = false;
};

// Claims joined with results.
class Audit {
public:
    // Throws Error when a file cannot be read.
    Audit(const Project& checked, const Strings& resultPaths);

    struct TestRun {
        std::optional<Outcome> outcome; // the worst of its instances
        bool isAmbiguous = false;       // some result could be this test or another
        bool mayHaveFailed = false;     // it did, or such a result did
    };

    const Project& project;
    const Trace& trace;
    std::vector<ResultFile> files;
    std::vector<TestRun> runs;     // for each test of the inventory
    std::vector<Verdict> verdicts; // for each row of the trace

    void report(Findings& findings) const;
    // "passed", "not run" and so on.
    [[nodiscard]] std::string_view describeRun(TestId test) const;

private:
    void record(const RunResult& result);
    [[nodiscard]] Verdict judge(const TracedRow& traced) const;
    void reportClaim(const TracedRow& traced, Verdict verdict, Findings& findings) const;
    void reportDirt(Findings& findings) const;
};

// A row as `trace --format json` has it, without the braces around it. With an audit, each test has its result.
void writeRowMembers(const Project& project, const Trace& trace, const TracedRow& traced, const Audit* audit,
                     JsonWriter& json);

// Throws Error when the folder is neither absent, empty, nor an earlier package and nothing more.
void requireReplaceable(const std::string& folder);
// Whole or not at all.
void writePackage(const Audit& audit, const Report& report, const std::string& folder);
std::string renderPage(const Audit& audit, const Report& report);

} // namespace repogate
