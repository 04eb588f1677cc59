#pragma once

#include "base/process.h"

#include <chrono>
#include <functional>

namespace repogate {

struct Supervised : Ending {
    bool timedOut = false;
};

using Deadline = std::optional<std::chrono::steady_clock::time_point>;

// Runs a program in a process group of its own, with both its outputs going to `log`, and calls `tick` each second.
// However it ends, nothing in the group is left running. Throws Interrupted after Ctrl-C, SIGTERM or SIGHUP, and
// Error when the program cannot be started.
Supervised supervise(const Program& program, const Descriptor& log, Deadline deadline,
                     const std::function<void()>& tick);

struct Interrupted : std::runtime_error {
    Interrupted() : std::runtime_error("interrupted; no summary was written") {}
};

// "exit status 17", "signal 11 (Segmentation fault)".
std::string describe(const Ending& ending);
// linux, macos or windows.
std::string_view platformName();

} // namespace repogate
