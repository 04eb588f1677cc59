#pragma once

#include "cli/command.h"

namespace repogate {

std::string programHelp(std::string_view program, const std::vector<Command>& commands);
// `invocation` is what the user types to run it: "repogate matrix" or "repogate-matrix".
std::string commandHelp(std::string_view invocation, const Command& command);
std::string manPage(std::string_view program, const std::vector<Command>& commands);
// For bash, zsh or fish.
std::string completionScript(std::string_view shell, std::string_view program, const std::vector<Command>& commands);

} // namespace repogate
