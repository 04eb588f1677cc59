#pragma once

#include "project/project.h"

namespace repogate {

// artifacts/committed, and artifacts/ignored for what is not that.
void reportStrayFiles(const Project& project, Findings& findings);
void reportLargeFiles(const Project& project, Findings& findings);
void reportCaseClashes(const Project& project, Findings& findings);
void reportBrokenSymlinks(const Project& project, Findings& findings);
void reportPins(const Project& project, Findings& findings);
void reportOrphanFixtures(const Project& project, Findings& findings);

} // namespace repogate
