#pragma once

#include "base/regex.h"

#include <map>
#include <span>

namespace repogate::cmake {

// Stands in a value for what only a real configure could know, so that it travels through any concatenation.
constexpr char unknownMark = '\x02';
inline std::string unknownValue() { return {unknownMark}; }
inline bool isUnknown(std::string_view value) { return contains(value, unknownMark); }
// With each unknown part as "?".
std::string shown(std::string_view value);

// At each `;` that is neither escaped nor inside square brackets.
Strings splitList(std::string_view list, bool keepEmpty = false);
bool isTrueConstant(std::string_view value);
bool isFalseConstant(std::string_view value);

// CMake's and CTest's regex as RE2's: there `\d` is `d`, `a{2}` is literal and `[\]` is valid.
Regex translateRegex(std::string_view pattern);

// Nothing on a syntax error or a division by zero.
std::optional<int64_t> evaluateMath(std::string_view expression);

// The arguments of a call, sorted as cmake_parse_arguments does.
struct KeywordArguments {
    std::map<std::string, Strings, std::less<>> values; // for each keyword that was given
    Strings unparsed;
    Strings missingValues;

    [[nodiscard]] bool has(std::string_view keyword) const { return values.contains(keyword); }
    [[nodiscard]] const Strings& list(std::string_view keyword) const;
    [[nodiscard]] std::string one(std::string_view keyword) const {
        return list(keyword).empty() ? "" : list(keyword).back();
    }
};
KeywordArguments parseKeywords(std::span<const std::string> arguments, const Strings& flags, const Strings& single,
                               const Strings& multiple);

} // namespace repogate::cmake
