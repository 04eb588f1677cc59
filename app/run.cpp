#include "app/commands.h"
#include "base/console.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "project/writing.h"
#include "runner/suite.h"

#include <future>

namespace repogate {
namespace {

struct ChosenSuite {
    const SuiteSettings* settings;
    Policy policy;
    Baseline baseline;
};

std::vector<ChosenSuite> chooseSuites(const Project& project, const Arguments& arguments) {
    Views names;
    for (const SuiteSettings& suite : project.config().suites) names.emplace_back(suite.name);
    if (names.empty()) fail("there are no 'suites:' in {}", configFileName);
    Strings mentioned = arguments.operands;
    append(mentioned, arguments.values("--exclude"));
    std::map<std::string, Policy> overrides;
    for (const std::string& word : arguments.values("--policy")) {
        const size_t equals = word.rfind('=');
        const auto mode = std::find(policyNames().begin(), policyNames().end(), word.substr(equals + 1));
        if (equals == npos || mode == policyNames().end())
            fail("--policy takes SUITE=gate, SUITE=record or SUITE=opt-in, not '{}'", word);
        overrides[mentioned.emplace_back(word.substr(0, equals))] = static_cast<Policy>(mode - policyNames().begin());
    }
    for (const std::string& name : mentioned) {
        if (!isAmong(name, names)) fail("no suite is named '{}'{}", name, didYouMean(name, names));
    }

    std::vector<ChosenSuite> chosen;
    for (const SuiteSettings& suite : project.config().suites) {
        const Policy policy = overrides.contains(suite.name) ? overrides[suite.name] : suite.policy;
        const bool isChosen =
            arguments.operands.empty() ? policy != Policy::OptIn : isAmong(suite.name, arguments.operands);
        if (!isChosen || isAmong(suite.name, arguments.values("--exclude"))) continue;
        if (arguments.has("--census") && !suite.baseline && !arguments.operands.empty())
            fail("{}: --census needs a 'baseline' for {}", describe(suite.place), suite.name);
        chosen.push_back({&suite, policy, Baseline(project.files(), suite, arguments.has("--census"))});
    }
    return chosen;
}

std::string describeSuite(const SuiteRun& run) {
    const RunResult& result = run.result;
    return printable(formatted("{}: {}{} passed; {} failed{}; {} skipped [{}]", run.settings->name,
                               result.incomplete.empty() ? "" : "INCOMPLETE; ", result.count(Outcome::Passed),
                               result.count(Outcome::Failed), run.known > 0 ? formatted(" ({} known)", run.known) : "",
                               result.count(Outcome::Skipped), policyNames()[static_cast<size_t>(run.policy)])) +
           '\n';
}

std::string describeTotals(const std::vector<SuiteRun>& runs, const Report& report) {
    size_t passed = 0;
    size_t failed = 0;
    for (const SuiteRun& run : runs) {
        passed += run.result.count(Outcome::Passed);
        failed += run.result.count(Outcome::Failed);
    }
    return formatted("test result: {}. {} passed; {} failed (of {})\n", report.exitStatus() == 0 ? "ok" : "FAILED",
                     passed, failed, passed + failed);
}

void takeCensus(const Project& project, const std::vector<SuiteRun>& runs) {
    Strings lines;
    for (const SuiteRun& run : runs) {
        if (!run.settings->baseline || !run.result.incomplete.empty()) continue;
        const std::string& path = *run.settings->baseline;
        extendBaseline(project.files(), path, run.unexplained);
        if (!run.unexplained.empty())
            lines.push_back(
                formatted("{}: added {}; give each a reason", path, counted(run.unexplained.size(), "failure")));
    }
    if (!lines.empty()) fail("{}", joined(lines, "\n"));
}

int runSuites(const Arguments& arguments) {
    const Project& project = openProject(projectOptions(arguments));
    if (project.options().view.kind != View::Kind::WorkTree)
        fail("suites run in the work tree, so run cannot go with --staged or --rev");
    const std::string format = arguments.value("--format").value_or("text");
    const RunOptions options{arguments.has("--out") ? arguments.values("--out").back()
                                                    : pathOnDisk(project.files(), "build/repogate"),
                             arguments.values("--from"), arguments.positiveNumber("--repeat", 1),
                             arguments.has("--allow-no-tests"), errorIsTerminal()};
    const std::vector<ChosenSuite> chosen = chooseSuites(project, arguments);
    if (!options.from.empty() && (chosen.size() != 1 || options.repeat > 1))
        fail("--from judges one run of one suite: name the suite, and leave out --repeat");
    for (const ChosenSuite& suite : chosen) checkSuite(project, *suite.settings, options);

    // An earlier summary must not outlive a run that is interrupted.
    const std::string summaryPath = joinPath(options.outFolder, "summary.json");
    if (diskStatus(summaryPath).kind != DiskKind::Absent && !isSummary(summaryPath))
        fail("{} is not from an earlier run; choose another --out", summaryPath);
    createFolders(options.outFolder);
    removeFile(summaryPath);
    // The checkout is described before any suite can change it, or else while the results are read.
    const auto checkout = std::async([&] { project.fact<Checkout>(project.files()); }).share();
    if (options.from.empty()) checkout.get();

    Findings findings;
    if (chosen.empty() && !options.allowsNoTests)
        findings.add("results/no-tests", {std::string(configFileName)}, "suites", "no suite is selected");
    std::vector<SuiteRun> runs;
    for (const ChosenSuite& suite : chosen) {
        SuiteRun& run = runs.emplace_back(runSuite(project, *suite.settings, suite.policy, options));
        judgeSuite(run, suite.baseline, options, findings);
        (format == "text" ? printOut : printError)(describeSuite(run));
    }
    checkout.get();
    findings.count("suites", runs.size());
    ReportBuilder builder(project);
    builder.add("results", std::move(findings), runs.size() < project.config().suites.size());
    const Report report = builder.finish();

    JsonWriter json;
    writeSummaryMembers(project, runs, json.beginObject().member("schema", 1));
    writeReportMembers(report, json);
    const std::string summary = json.endObject().take();
    writeFileAtomically(summaryPath, summary);
    if (format == "text") {
        printOut(renderFindings(report, project.files(), reportStyle(arguments)));
    } else if (format == "json") {
        printOut(summary);
    } else {
        printReport(arguments, project, report);
    }
    (format == "text" ? printOut : printError)(describeTotals(runs, report));
    if (arguments.has("--census")) takeCensus(project, runs);
    return report.exitStatus();
}

} // namespace

Command runCommand() {
    return {"run",
            "[SUITE...]",
            "Run test suites, and judge them against their baselines",
            {{"--policy", "SUITE=MODE", "Use gate, record or opt-in for this suite", true},
             {"--exclude", "SUITE", "Leave this suite out", true},
             {"--repeat", "N", "Run each suite N times; the outcomes must agree"},
             {"--allow-no-tests", "", "Let an empty selection pass"},
             {"--from", "FILE", "Judge these results, or shards of them, and run nothing", true},
             {"--census", "", "Add today's failures to the baselines, each needing a reason"},
             {"--out", "DIR", "Where the logs and summary.json go (default: build/repogate)"}},
            {"", "thread --repeat 2", "unit --from shard1.xml --from shard2.xml"},
            runSuites};
}

} // namespace repogate
