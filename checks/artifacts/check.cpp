#include "checks/artifacts/check.h"

#include "checks/artifacts/rules.h"

namespace repogate {
namespace {

Idle checkArtifacts(const Project& project, Findings& findings) {
    if (project.config().artifacts.presence == Presence::Off) return "it is turned off in the configuration";
    size_t files = 0;
    for (FileId id = 0; id < project.files().size(); ++id) files += project.isExcluded(id) ? 0 : 1;
    if (files == 0) return "no file is tracked";
    findings.count("files", files);
    for (const auto report : {reportStrayFiles, reportLargeFiles, reportCaseClashes, reportBrokenSymlinks, reportPins,
                              reportOrphanFixtures})
        report(project, findings);
    return {};
}

} // namespace

Check artifactsCheck() { return {"artifacts", "Check that no build output, log or litter is tracked", checkArtifacts}; }

} // namespace repogate
