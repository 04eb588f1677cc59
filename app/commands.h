#pragma once

#include "cli/session.h"

namespace repogate {

const std::vector<Check>& allChecks();
// The first is the one that runs when none is named.
const std::vector<Command>& allCommands();

Command initCommand();
Command acceptCommand();
Command explainCommand();
Command testsCommand();
Command traceCommand();
Command reviewCommand();
Command runCommand();
Command auditCommand();

} // namespace repogate
