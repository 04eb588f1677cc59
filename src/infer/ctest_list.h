#pragma once

#include "inventory/inventory.h"

namespace repogate {

// What `ctest --show-only` would list: from the CMake files or, with --build-dir, from CTest itself.
// It has the tests of repogate_add_gates(), which depend on the checks that apply.
struct CTestList {
    explicit CTestList(const Project& project);
    std::vector<CTestEntry> entries;
};

} // namespace repogate
