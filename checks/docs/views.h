#pragma once

#include "checks/docs/pages.h"

// What generated blocks hold.
namespace repogate {

struct TestCount {
    size_t tests = 0;
    bool isLowerBound = false;
};
// `options` are CTest's: -L, -LE, -R and -E, each with its regex. Throws Error on others.
TestCount countTests(const Project& project, const Views& options);

// The Markdown table of a view: its name, then its arguments. Throws Error on one that is not known.
std::string renderView(const Project& project, const Page& page, const Views& words, Findings& findings);

} // namespace repogate
