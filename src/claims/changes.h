#pragma once

#include "claims/trace.h"

namespace repogate {

struct ClaimChange {
    std::string_view kind; // added, raised, lowered, removed or "evidence lost"
    const TracedRow* before = nullptr;
    const TracedRow* after = nullptr;
    Strings lostTests; // live before, and now gone or dead
    size_t liveTests = 0;

    [[nodiscard]] const TracedRow& row() const { return after != nullptr ? *after : *before; }
};

// Rows are paired by their ID, so that a matrix may have been renamed.
std::vector<ClaimChange> changesBetween(const Project& earlier, const Trace& before, const Project& later,
                                        const Trace& after);

} // namespace repogate
