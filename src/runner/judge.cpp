// From a suite's results to findings.
#include "runner/suite.h"

namespace repogate {
namespace {

using Outcomes = std::map<std::pair<std::string, std::string>, Outcome>; // by name, then origin

Outcomes outcomesOf(const RunResult& round) {
    Outcomes outcomes;
    for (const TestResult& test : round.tests) {
        Outcome& outcome = outcomes.try_emplace({test.name, round.origins[test.origin]}, test.outcome).first->second;
        outcome = std::max(outcome, test.outcome);
    }
    return outcomes;
}

void reportNondeterminism(const SuiteRun& run, const Baseline& baseline, Findings& findings) {
    const Outcomes first = outcomesOf(run.rounds[0]);
    for (size_t round = 1; round < run.rounds.size(); ++round) {
        const Outcomes other = outcomesOf(run.rounds[round]);
        Outcomes either = first;
        either.insert(other.begin(), other.end());
        bool namedOneDiffers = false;
        for (const auto& entry : either) {
            const auto& key = entry.first;
            const auto in = [&](const Outcomes& outcomes) {
                return outcomes.contains(key) ? nameOf(outcomes.at(key)) : "not listed";
            };
            if (in(first) == in(other)) continue;
            namedOneDiffers = true;
            if (anyOf(baseline.explaining(key.first), [&](size_t i) { return baseline.entries[i].isFlaky; })) continue;
            findings.add("results/nondeterministic", run.settings->place, key.first,
                         "{} was {} in one run and {} in another", key.first, in(first), in(other));
        }
        if (!namedOneDiffers && (run.rounds[0].unnamedPassed != run.rounds[round].unnamedPassed ||
                                 run.rounds[0].unnamedSkipped != run.rounds[round].unnamedSkipped)) {
            findings.add("results/nondeterministic", run.settings->place, run.settings->name,
                         "the totals of {} differ between runs", run.settings->name);
        }
    }
}

// The first round, in which a test that failed in any other has failed too.
RunResult combineRounds(std::vector<RunResult>& rounds) {
    RunResult all = std::move(rounds[0]);
    const size_t failedAtFirst = all.count(Outcome::Failed);
    const size_t namedAtFirst = all.tests.size();
    for (size_t round = 1; round < rounds.size(); ++round) {
        std::erase_if(rounds[round].tests, [](const TestResult& test) { return test.outcome != Outcome::Failed; });
        rounds[round].unnamedPassed = rounds[round].unnamedSkipped = 0;
        all.merge(std::move(rounds[round]));
    }
    if (all.count(Outcome::Failed) > failedAtFirst) {
        all.mergeRepeats();
        all.unnamedPassed -= std::min(all.unnamedPassed, all.tests.size() - std::min(namedAtFirst, all.tests.size()));
    }
    return all;
}

void reportFailures(SuiteRun& run, const Baseline& baseline, Findings& findings) {
    std::vector<bool> didFail(baseline.entries.size());
    for (const TestResult& test : run.result.tests) {
        if (test.outcome != Outcome::Failed) continue;
        const std::vector<size_t> explanations = baseline.explaining(test.name);
        for (const size_t i : explanations) didFail[i] = true;
        run.known += explanations.empty() ? 0 : 1;
        if (!explanations.empty()) continue;
        run.unexplained.push_back(test.name);
        const auto reason = run.result.reasons.find(test.name);
        findings.add("results/unexpected-failure", run.settings->place, test.name, "{} failed{}", test.name,
                     reason == run.result.reasons.end() ? "" : ": " + reason->second);
    }
    sortUnique(run.unexplained);
    for (size_t i = 0; i < baseline.entries.size(); ++i) {
        const Baseline::Entry& entry = baseline.entries[i];
        if (entry.until && entry.isExpired()) {
            findings.add("results/stale-baseline", entry.place, entry.test, "the entry for {} ended on {}", entry.test,
                         describe(*entry.until));
        } else if (!didFail[i] && !entry.isFlaky) {
            findings.add("results/stale-baseline", entry.place, entry.test, "{} is listed as failing, but did not fail",
                         entry.test);
        }
    }
}

} // namespace

void judgeSuite(SuiteRun& run, const Baseline& baseline, const RunOptions& options, Findings& findings) {
    const SuiteSettings& suite = *run.settings;
    Findings judged;
    if (run.rounds.size() > 1) reportNondeterminism(run, baseline, judged);
    run.result = combineRounds(run.rounds);
    if (!run.result.incomplete.empty()) {
        findings.add("results/incomplete", suite.place, suite.name, "the run of {} is incomplete: {}", suite.name,
                     run.result.incomplete);
        return;
    }
    const size_t ran = run.result.count(Outcome::Passed) + run.result.count(Outcome::Failed);
    if (ran == 0 && !options.allowsNoTests)
        findings.add("results/no-tests", suite.place, suite.name, "no test of {} passed or failed", suite.name);
    if (ran > 0 && ran < baseline.minTests) {
        judged.add("results/too-few", baseline.minTestsPlace, suite.name, "only {} of {} ran, not at least {}",
                   counted(ran, "test"), suite.name, baseline.minTests);
    }
    if (ran > 0) reportFailures(run, baseline, judged);
    for (const auto& [pair, mismatch] : run.mismatches) {
        judged.add("results/reference-mismatch", pair->place, pair->actual, "{} differs from {}: {}", pair->actual,
                   pair->reference, mismatch);
    }
    for (Finding& finding : judged.list) {
        if (run.policy == Policy::Record) finding.severity = Severity::Warning;
    }
    findings.merge(std::move(judged));
}

} // namespace repogate
