#pragma once

#include "infer/matrices.h"

namespace repogate {

// The rows with these IDs, in any letter case, or all when none is given.
// Throws Error when there is no matrix, or no row has one of the IDs.
std::vector<const TracedRow*> selectedRows(const Project& project, const Strings& ids);

} // namespace repogate
