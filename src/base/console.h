#pragma once

#include <string_view>

namespace repogate {

// Makes a closed pipe or a file-size limit a failed write, which can be handled, instead of a fatal signal.
void ignoreWriteSignals();

// Quiet when the reader has gone, as after `| head`. Throws Error on any other failure.
void printOut(std::string_view text);
void printError(std::string_view text);
bool outIsTerminal();
bool errorIsTerminal();

} // namespace repogate
