#pragma once

#include "config/config.h"

namespace repogate {

// How two CSV texts differ beyond the tolerances, naming the worst cell; nothing when they agree.
std::optional<std::string> compareCsv(std::string_view actual, std::string_view reference, const Comparison& settings);

} // namespace repogate
