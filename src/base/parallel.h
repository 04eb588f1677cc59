#pragma once

#include <cstddef>
#include <functional>

namespace repogate {

// The cores that this process may use.
unsigned availableCores();

// Calls `work(index)` for each index below `count`, on up to `jobs` threads. If some throw, the one with the
// lowest index is rethrown, so the outcome does not depend on the thread count.
void parallelFor(unsigned jobs, size_t count, const std::function<void(size_t)>& work);

} // namespace repogate
