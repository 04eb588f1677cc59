#pragma once

#include <fmt/core.h>

#include <string>

namespace repogate {

template <typename... Args>
using FormatString = fmt::format_string<Args...>;

// Out of line, so that one source file pays for compiling fmt.
std::string formatErased(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Args>
std::string formatted(FormatString<Args...> pattern, Args&&... arguments) {
    return formatErased(pattern, fmt::make_format_args(arguments...));
}

} // namespace repogate
