// Rules on the CMake calls that register tests.
#include "checks/labels/rules.h"
#include "cmake/model.h"

namespace repogate {
namespace {

bool isOwnCall(const Project& project, cmake::Site site) {
    return !project.isExcluded(site.file) && !isVendored(project.files().path(site.file));
}

Place placeOfSite(const Project& project, cmake::Site site) { return project.files().place(site.file, site.offset); }

} // namespace

void reportListTraps(const Project& project, const Entries& entries, Findings& findings) {
    for (const cmake::Discovery& call : project.fact<cmake::Configured>().discoveries) {
        if (call.trap.empty() || !isOwnCall(project, call.site)) continue;
        findings
            .add("labels/list-trap", placeOfSite(project, call.site), call.trap,
                 "which of the labels {} the tests of {} get depends on CMake's version", call.trap, call.target)
            .help = formatted("Write one compound label, LABELS {}, or repeat the keyword: LABELS {}.",
                              joined(call.labels, "."), joined(call.labels, " LABELS "));
    }
    for (const CTestEntry* entry : entries) {
        if (entry->joinedLabels.empty() || entry->file == noFile) continue;
        findings
            .add("labels/list-trap", project.files().place(entry->file, entry->offset), entry->joinedLabels,
                 "{} has one label with a ';' in it: {}", entry->name, entry->joinedLabels)
            .group = entry->joinedLabels;
    }
}

void reportDiscoveryTimeouts(const Project& project, Findings& findings) {
    for (const cmake::Discovery& call : project.fact<cmake::Configured>().discoveries) {
        if (call.framework != "gtest" || call.hasTimeout || !isOwnCall(project, call.site)) continue;
        findings
            .add("labels/discovery-timeout", placeOfSite(project, call.site), call.target,
                 "discovering the tests of {} fails if it takes over 5 s", call.target)
            .group = "default";
    }
}

void reportUnregistered(const Project& project, Findings& findings) {
    const auto& inventory = project.fact<Inventory>();
    for (const Test& test : inventory.tests) {
        if (test.state != TestState::Unbuilt) continue;
        findings
            .add("labels/unregistered", inventory.placeOf(test), test.name(), "CTest never sees {}: {}", test.name(),
                 test.more().condition)
            .group = project.files().path(test.file);
    }
}

void reportUnresolved(const Project& project, Findings& findings) {
    for (const CTestEntry& entry : project.fact<CTestList>().entries) {
        if (!entry.isUnresolved || !isOwnCall(project, {entry.file, entry.offset})) continue;
        findings.count("unchecked", 1);
        findings
            .add("labels/unresolved", project.fact<Inventory>().placeOf(entry), entry.name,
                 "the name or labels of {} depend on something that only a real configure knows", entry.name)
            .group = formatted("{} {}", entry.file, entry.offset);
    }
    for (const cmake::Mention& call : project.fact<cmake::Configured>().unknownTestCommands) {
        if (project.options().buildDir || !isOwnCall(project, call.site)) continue;
        findings.count("unchecked", 1);
        findings
            .add("labels/unresolved", placeOfSite(project, call.site), call.text,
                 "{}() is not defined in this repository, so its tests are unknown", call.text)
            .group = call.text;
    }
}

} // namespace repogate
