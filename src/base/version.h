#pragma once

#include <string_view>

namespace repogate {

// The one place that has the version; CMake reads it from here.
constexpr std::string_view version = "0.1.0";

} // namespace repogate
