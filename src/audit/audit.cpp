#include "audit/audit.h"

#include "audit/matching.h"
#include "base/paths.h"
#include "claims/review.h"
#include "infer/matrices.h"
#include "runner/suite.h"

namespace repogate {

std::string_view nameOf(Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"proven", "failed", "not-run", "open"};
    return names[static_cast<size_t>(verdict)];
}

Audit::Audit(const Project& checked, const Strings& resultPaths)
    : project(checked), trace(traceOf(checked)), runs(checked.fact<Inventory>().tests.size()) {
    if (trace.rows.empty()) fail("audit: no matrix was found; list one under 'matrices:' in {}", configFileName);
    for (const std::string& path : resultPaths) {
        ResultFile& file = files.emplace_back(
            ResultFile{path, pathInRoot(project.files().root(), path).value_or(std::string(baseName(path)))});
        if (auto summary = readSummary(path)) {
            file.result = std::move(summary->result);
            file.commit = summary->commit;
            file.wasDirty = summary->wasDirty;
        } else {
            file.result = readResultFile(path, "");
        }
        record(file.result);
    }
    for (const TracedRow& traced : trace.rows) verdicts.push_back(judge(traced));
}

void Audit::record(const RunResult& result) {
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    const auto& matcher = project.fact<ResultMatcher>();
    std::vector<TestIds> matches(result.tests.size());
    project.inParallel(matches.size(), [&](size_t i) {
        matches[i] = matcher.match(result.tests[i].name, result.origins[result.tests[i].origin]);
    });
    for (size_t i = 0; i < matches.size(); ++i) {
        const TestIds& ids = matches[i];
        const Outcome outcome = result.tests[i].outcome;
        // The branches of an #if may each declare what is one test.
        const bool isCertain =
            ids.size() == 1 || allOf(ids, [&](TestId id) {
                return tests[id].file == tests[ids[0]].file && tests[id].state == TestState::Conditional;
            });
        for (const TestId id : ids) {
            if (isCertain) runs[id].outcome = std::max(runs[id].outcome.value_or(outcome), outcome);
            runs[id].isAmbiguous = runs[id].isAmbiguous || !isCertain;
            runs[id].mayHaveFailed = runs[id].mayHaveFailed || outcome == Outcome::Failed;
        }
    }
}

Verdict Audit::judge(const TracedRow& traced) const {
    if (!traced.row->isClaimed) return Verdict::Open;
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    const TestIds evidence = traced.evidence();
    if (anyOf(evidence, [&](TestId id) { return runs[id].outcome == Outcome::Failed; })) return Verdict::Failed;
    const auto hasPassed = [&](TestId id) { return tests[id].isLive() && runs[id].outcome == Outcome::Passed; };
    const bool isProven = anyOf(traced.matrix->settings.needsIdInTest ? traced.carriers : evidence, hasPassed) &&
                          allOf(traced.namedEvidence(),
                                [&](TestId id) { return tests[id].state != TestState::Active || hasPassed(id); }) &&
                          !anyOf(evidence, [&](TestId id) { return runs[id].mayHaveFailed; });
    return isProven ? Verdict::Proven : Verdict::NotRun;
}

std::string_view Audit::describeRun(TestId test) const {
    const TestRun& run = runs[test];
    if (run.isAmbiguous && run.outcome != Outcome::Failed && (!run.outcome || run.mayHaveFailed)) return "ambiguous";
    return run.outcome ? nameOf(*run.outcome) : "not run";
}

void Audit::reportClaim(const TracedRow& traced, Verdict verdict, Findings& findings) const {
    const auto& inventory = project.fact<Inventory>();
    const std::string& id = traced.row->id;
    TestIds suspects = traced.namedEvidence();
    append(suspects, traced.evidence());
    const auto suspect = std::find_if(suspects.begin(), suspects.end(), [&](TestId test) {
        return verdict == Verdict::Failed ? runs[test].outcome == Outcome::Failed
                                          : inventory.tests[test].isLive() && describeRun(test) != "passed";
    });
    if (suspect == suspects.end()) {
        findings.add("audit/unproven-claim", trace.placeOf(traced), id, "{} is not proven: no live test backs it", id);
        return;
    }
    const Test& test = inventory.tests[*suspect];
    const std::string_view run = describeRun(*suspect);
    if (verdict == Verdict::Failed) {
        findings.add("audit/failed-claim", trace.placeOf(traced), id, "{} is claimed, but {} failed", id, test.name());
        return;
    }
    Finding& finding =
        findings.add("audit/unproven-claim", trace.placeOf(traced), id, "{} is not proven: {} {}", id, test.name(),
                     run == "skipped"     ? "was skipped"
                     : run == "ambiguous" ? "shares its name with another test"
                                          : "is in none of the results");
    const auto whole = inventory.programOfFile.find(test.file);
    if (run == "not run" && whole != inventory.programOfFile.end()) {
        finding.help = formatted("CTest runs its whole program as the one test {}, which cannot show that this test "
                                 "ran. Pass the program's own results too.",
                                 whole->second);
    } else if (run == "not run" && test.framework->name == "tcltest") {
        finding.help = "tcltest names the tests that pass only with -verbose pse.";
    }
}

void Audit::reportDirt(Findings& findings) const {
    const Snapshot& snapshot = project.files();
    const auto& checkout = project.fact<Checkout>(snapshot);
    Strings changed = checkout.changed;
    std::erase_if(changed, [&](const std::string& path) { return isAmong(path, project.options().resultFiles); });
    for (const std::string_view name : {configFileName, allowFileName, lockFileName}) {
        if (snapshot.find(name) == noFile && snapshot.settingsText(name)) changed.emplace_back(name);
    }
    Strings causes;
    if (!checkout.commit) causes.emplace_back("there is no commit to tie the audit to");
    if (checkout.commit && !changed.empty()) {
        causes.push_back(formatted("{}{} not as committed", changed[0],
                                   changed.size() > 1 ? formatted(" and {} more are", changed.size() - 1) : " is"));
    }
    for (const ResultFile& file : files) {
        if (file.commit && file.commit != checkout.commit)
            causes.push_back(formatted("{} is from commit {}", file.shownPath, file.commit->substr(0, 12)));
        if (file.wasDirty) causes.push_back(formatted("{} is from a run with uncommitted changes", file.shownPath));
    }
    if (!causes.empty())
        findings.add("audit/dirty", {changed.empty() ? files[0].shownPath : changed[0]}, "work tree", "{}",
                     joined(causes, "; "));
}

void Audit::report(Findings& findings) const {
    for (const Verdict verdict : {Verdict::Proven, Verdict::Failed, Verdict::NotRun, Verdict::Open}) {
        findings.count(nameOf(verdict), countOf(verdicts, [&](Verdict other) { return other == verdict; }));
    }
    for (const ResultFile& file : files) {
        findings.count("results", file.result.tests.size());
        if (!file.result.incomplete.empty())
            findings.add("results/incomplete", {file.shownPath}, file.shownPath, "this run is incomplete: {}",
                         file.result.incomplete);
    }
    for (size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i] == Verdict::Failed || verdicts[i] == Verdict::NotRun)
            reportClaim(trace.rows[i], verdicts[i], findings);
    }
    reportDirt(findings);
}

void writeRowMembers(const Project& project, const Trace& trace, const TracedRow& traced, const Audit* audit,
                     JsonWriter& json) {
    const Place place = trace.placeOf(traced);
    json.member("id", traced.row->id)
        .member("path", place.path)
        .member("line", place.line)
        .member("status", traced.row->status);
    json.member("claimed", traced.row->isClaimed)
        .member("weak", traced.row->isClaimed && traced.isWeak)
        .key("evidence")
        .beginArray();
    for (const TestId id : traced.evidence()) {
        const Test& test = project.fact<Inventory>().tests[id];
        json.beginObject()
            .member("name", test.name())
            .member("path", project.files().path(test.file))
            .member("line", test.line)
            .member("state", nameOf(test.state));
        if (audit != nullptr) json.member("result", audit->describeRun(id));
        json.endObject();
    }
    json.endArray();
}

} // namespace repogate
