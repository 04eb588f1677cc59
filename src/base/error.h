#pragma once

#include "base/format.h"

#include <cstddef>
#include <stdexcept>
#include <string>

namespace repogate {

// The tool cannot do its job: exit status 2. The message names the file, the line and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// From a parser, which knows the offset but not the file. Its caller adds the file and the line.
class ParseError : public Error {
public:
    ParseError(size_t at, const std::string& cause) : Error(cause), offset(at) {}
    size_t offset;
};

template <typename... Args>
[[noreturn]] void fail(FormatString<Args...> pattern, Args&&... arguments) {
    throw Error(formatErased(pattern, fmt::make_format_args(arguments...)));
}

template <typename... Args>
[[noreturn]] void failAt(size_t offset, FormatString<Args...> pattern, Args&&... arguments) {
    throw ParseError(offset, formatErased(pattern, fmt::make_format_args(arguments...)));
}

} // namespace repogate
