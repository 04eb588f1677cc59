#pragma once

#include "infer/ctest_list.h"

namespace repogate {

// The listed tests that are the project's own and whose names and labels are known.
using Entries = std::vector<const CTestEntry*>;

// On each test's labels.
void reportUnlabelled(const Project& project, const Entries& entries, Findings& findings);
void reportEvidenceLabel(const Project& project, const Entries& entries, Findings& findings);
void reportRequiredLabels(const Project& project, const Entries& entries, Findings& findings);
void reportUnknownLabels(const Project& project, const Entries& entries, Findings& findings);
void reportOverlaps(const Project& project, const Entries& entries, Findings& findings);

// On how tests are registered.
void reportDuplicates(const Project& project, const Entries& entries, Findings& findings);
void reportGatesThatNeedABuild(const Project& project, const Entries& entries, Findings& findings);
void reportListTraps(const Project& project, const Entries& entries, Findings& findings);
void reportDiscoveryTimeouts(const Project& project, Findings& findings);
void reportUnregistered(const Project& project, Findings& findings);
void reportUnresolved(const Project& project, Findings& findings);

// On the `ctest` commands in workflows, scripts, presets and pages.
void reportEmptySelections(const Project& project, Findings& findings);

} // namespace repogate
