#include "checks/labels/check.h"

#include "checks/labels/rules.h"
#include "cmake/model.h"
#include "infer/checks.h"

namespace repogate {
namespace {

std::string whyNoTests(const Project& project) {
    const auto& model = project.fact<cmake::Configured>();
    if (!model.hasProject) return "there is no CMakeLists.txt at the root";
    const auto at = [&](cmake::Site site) { return describe(project.files().place(site.file, site.offset)); };
    if (!model.tests.empty())
        return "CTest would list no tests: enable_testing() is not called in the top folder, before add_subdirectory()";
    if (!model.unknownTestCommands.empty()) {
        const cmake::Mention& call = model.unknownTestCommands[0];
        return formatted("{}: {}() is not defined here; give a stand-in under 'cmake: include:'", at(call.site),
                         call.text);
    }
    // The condition that some test would need, else any that speaks of tests.
    const auto& others = project.fact<cmake::AllBranches>();
    for (const bool mustGuardATest : {true, false}) {
        for (const cmake::Mention& branch : model.untakenConditions) {
            const auto isUnder = [&](const cmake::Registration& call) { return call.condition.ends_with(branch.text); };
            if (mustGuardATest ? anyOf(others.tests, isUnder) || anyOf(others.discoveries, isUnder)
                               : contains(lowered(branch.text), "test")) {
                return formatted(
                    "CTest would list no tests: {}: {} turns them off; set it with -D or under 'cmake: define:'",
                    at(branch.site), branch.text);
            }
        }
    }
    return "CTest would list no tests";
}

Idle checkLabels(const Project& project, Findings& findings) {
    const Presence presence = project.config().labels.presence;
    if (presence == Presence::Off) return "it is turned off in the configuration";
    const bool hasProject = project.fact<cmake::Configured>().hasProject || project.options().buildDir;
    if (!hasProject || project.fact<CTestList>().entries.empty()) {
        if (presence == Presence::Configured && project.fact<cmake::Configured>().isComplete)
            fail("labels: {}", whyNoTests(project));
        return whyNoTests(project);
    }
    if (presence == Presence::Inferred && !mostTestsHaveLabels(project) && project.options().onlyCheck != "labels") {
        return "most CTest tests have no label; a 'labels:' section turns the check on";
    }

    Entries entries;
    StringSet labels;
    for (const CTestEntry& entry : project.fact<CTestList>().entries) {
        const bool isOwn =
            entry.file == noFile || (!project.isExcluded(entry.file) && !isVendored(project.files().path(entry.file)));
        if (!isOwn || entry.isUnresolved) continue;
        entries.push_back(&entry);
        labels.insert(entry.labels.begin(), entry.labels.end());
    }
    findings.count("tests", entries.size());
    findings.count("labels", labels.size());
    for (const auto report : {reportUnlabelled, reportEvidenceLabel, reportRequiredLabels, reportUnknownLabels,
                              reportOverlaps, reportDuplicates, reportGatesThatNeedABuild, reportListTraps}) {
        report(project, entries, findings);
    }
    for (const auto report : {reportEmptySelections, reportDiscoveryTimeouts, reportUnregistered, reportUnresolved})
        report(project, findings);
    for (const std::string& option : project.fact<cmake::Configured>().optionsTurnedOn) {
        findings.details.push_back(formatted("labels: CMake's defaults give no tests, so {} was turned on", option));
    }
    return {};
}

} // namespace

Check labelsCheck() {
    return {"labels", "Check CTest's labels against requirement IDs, with no build and no configure", checkLabels};
}

} // namespace repogate
