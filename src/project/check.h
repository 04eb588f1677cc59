#pragma once

#include "project/project.h"

namespace repogate {

// Why a check had nothing to check. Asked for by name, that is exit 2; among all checks, it is passed over.
using Idle = std::optional<std::string>;

// A function from facts and settings to findings. It never prints, writes or exits.
struct Check {
    std::string_view name; // also the family of its rules
    std::string_view summary;
    Idle (*run)(const Project& project, Findings& findings);
};

} // namespace repogate
