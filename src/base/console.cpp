#include "base/console.h"

#include "base/descriptor.h"
#include "base/error.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace repogate {

void ignoreWriteSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void printOut(std::string_view text) {
    if (!writeAll(STDOUT_FILENO, text) && errno != EPIPE) fail("cannot write the output: {}", lastSystemError());
}

void printError(std::string_view text) { writeAll(STDERR_FILENO, text); }

bool outIsTerminal() { return isatty(STDOUT_FILENO) != 0; }

bool errorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

} // namespace repogate
