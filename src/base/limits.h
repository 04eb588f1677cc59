#pragma once

#include <cstddef>

// Input beyond these is refused. docs/limits.md states them for users.
namespace repogate::limits {

constexpr size_t mebibyte = size_t{1} << 20;
constexpr size_t parsedFileBytes = 64 * mebibyte;
constexpr size_t resultFileBytes = 512 * mebibyte;
constexpr size_t nesting = 256;
constexpr size_t cmakeCommands = 10'000'000;
constexpr size_t cmakeValueBytes = 64 * mebibyte;
constexpr size_t cmakeTotalBytes = 512 * mebibyte; // all the values that one evaluation handles
constexpr size_t markdownBrackets = 10'000;

} // namespace repogate::limits
