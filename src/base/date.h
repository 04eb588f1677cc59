#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace repogate {

struct Date {
    int year = 0;
    int month = 0;
    int day = 0;
    auto operator<=>(const Date&) const = default;
};

// Any spelling with one meaning: 2027-06-01, 2027/6/1, 1 June 2027, 25/06/2027. Throws Error on 01/06/2027.
Date parseDate(std::string_view text);
std::string describe(const Date& date);

// Seconds since 1970; SOURCE_DATE_EPOCH overrides the clock.
int64_t currentTime();
// In UTC.
Date today();

} // namespace repogate
