#pragma once

#include "base/date.h"
#include "base/place.h"
#include "base/text.h"

#include <set>

// What allowances and baselines share: every exception has a reason, and can go stale.
namespace repogate {

struct Exemption {
    std::string reason;
    std::optional<Date> until; // the last day on which it holds
    Place place;

    [[nodiscard]] bool isExpired() const { return until && *until < today(); }
};

// Finds the patterns that are equal to a text, or match it as wildcards, without trying each in turn.
class PatternIndex {
public:
    void add(std::string_view pattern, size_t item);
    [[nodiscard]] std::vector<size_t> matching(std::string_view text) const;

private:
    struct Wildcard {
        std::string pattern;
        size_t item;
    };
    StringMap<std::vector<size_t>> exact_;
    StringMap<std::vector<Wildcard>> byFixedStart_;
    std::set<size_t> fixedStartLengths_;
};

} // namespace repogate
