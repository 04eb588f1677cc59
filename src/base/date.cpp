#include "base/date.h"

#include "base/error.h"
#include "base/regex.h"

#include <array>
#include <chrono>
#include <cstdlib>

namespace repogate {
namespace {

int monthOrNumber(std::string_view word) {
    constexpr std::array names{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
    for (size_t i = 0; i < names.size(); ++i) {
        if (equalIgnoringCase(word.substr(0, 3), names[i])) return static_cast<int>(i + 1);
    }
    return static_cast<int>(parseInteger(word).value_or(0));
}

} // namespace

Date parseDate(std::string_view text) {
    static const Regex parts(
        R"(([A-Za-z]{3,9}|\d{1,4})[-/. ]+([A-Za-z]{3,9}|\d{1,2})[-/., ]+(\d{1,4})(?:[T ]\d\d?:.*)?)");
    Regex::Groups found;
    Date date;
    if (parts.matchWhole(trimmed(text), found)) {
        const int first = monthOrNumber(found[1]);
        const int second = monthOrNumber(found[2]);
        const int third = monthOrNumber(found[3]);
        if (first > 31) {
            date = {first, second, third};
        } else if (isAlpha(found[1][0]) || (second > 12 && first <= 12)) {
            date = {third, first, second};
        } else if (isAlpha(found[2][0]) || first > 12 || first == second) {
            date = {third, second, first};
        } else {
            fail("'{}' is ambiguous: the day or the month could be first; write YYYY-MM-DD", text);
        }
    }
    const std::chrono::year_month_day calendar{std::chrono::year(date.year),
                                               std::chrono::month(static_cast<unsigned>(date.month)),
                                               std::chrono::day(static_cast<unsigned>(date.day))};
    if (date.year < 1000 || date.day > 31 || !calendar.ok()) fail("'{}' is not a date; write YYYY-MM-DD", text);
    return date;
}

std::string describe(const Date& date) { return formatted("{:04}-{:02}-{:02}", date.year, date.month, date.day); }

int64_t currentTime() {
    const char* fixed = std::getenv("SOURCE_DATE_EPOCH");
    if (fixed == nullptr || *fixed == '\0')
        return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    const auto seconds = parseInteger(fixed);
    if (!seconds) fail("SOURCE_DATE_EPOCH is '{}', not a number of seconds", fixed);
    return *seconds;
}

Date today() {
    const std::chrono::sys_seconds now{std::chrono::seconds(currentTime())};
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

} // namespace repogate
