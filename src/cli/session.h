#pragma once

#include "cli/command.h"
#include "report/report.h"

// What commands share: from the common options to a project, and from a report to output.
namespace repogate {

ProjectOptions projectOptions(const Arguments& arguments);
// With the operands as PATH arguments.
ProjectOptions projectOptionsWithPaths(const Arguments& arguments);
// The project lives until the process ends: freeing a large one would take as long as some checks do.
const Project& openProject(ProjectOptions options);

ReportStyle reportStyle(const Arguments& arguments);
// Prints in the chosen format and returns the exit status.
int printReport(const Arguments& arguments, const Project& project, const Report& report);
// For a command that prints a list and not findings. Throws Error on a format that is neither text nor JSON.
bool wantsJson(const Arguments& arguments);
// For such a command: names the files that could not be read, unless allowed, and returns the exit status.
int reportUnreadable(const Project& project);

// Runs checks, with --fix if asked, and prints the report.
int runChecks(const Arguments& arguments, const std::vector<Check>& checks);
Command commandFor(const Check& check);
// All of a standalone check's `main`.
int runCheckProgram(const Check& check, int argc, char** argv);

} // namespace repogate
