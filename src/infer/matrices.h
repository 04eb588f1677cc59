#pragma once

#include "claims/trace.h"

namespace repogate {

// The project's matrices: those configured or, with none, those that inference finds; and any named on the
// command line. Throws Error when one that was asked for is missing or has no rows.
struct Matrices {
    explicit Matrices(const Project& project);

    std::vector<Matrix> list;
    // Files that look somewhat like a matrix, each with the reason that it is not taken for one.
    std::vector<std::pair<std::string, std::string>> passedOver;
};

// Their IDs alone, which takes no look at the tests.
const IdIndex& requirementIds(const Project& project);
const Trace& traceOf(const Project& project);

} // namespace repogate
