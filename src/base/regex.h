#pragma once

#include "base/text.h"

#include <memory>

namespace repogate {

// An RE2 pattern: cheap to copy, safe on threads, and compiled at first use so that start-up pays for none.
class Regex {
public:
    // The whole match, then each group. A group that took no part has a null data().
    using Groups = Views;

    explicit Regex(std::string pattern);

    [[nodiscard]] const std::string& pattern() const;
    // Why the pattern is not valid, or nothing. Using an invalid pattern throws Error.
    [[nodiscard]] std::string problem() const;
    // 0 when no group has that name.
    [[nodiscard]] size_t groupNamed(std::string_view name) const;

    [[nodiscard]] bool matchesWhole(std::string_view text) const;
    [[nodiscard]] bool matchesStartOf(std::string_view text) const;
    [[nodiscard]] bool foundIn(std::string_view text) const;
    bool matchWhole(std::string_view text, Groups& groups) const;
    bool matchAt(std::string_view text, size_t at, Groups& groups) const;
    bool search(std::string_view text, size_t from, Groups& groups) const;

    template <typename Visit>
    void forEachMatch(std::string_view text, Visit visit) const {
        Groups groups;
        for (size_t from = 0; from <= text.size() && search(text, from, groups);) {
            from = offsetIn(text, groups[0]) + std::max<size_t>(groups[0].size(), 1);
            visit(groups);
        }
    }

    static std::string quoted(std::string_view literal);

private:
    struct Compiled;
    std::shared_ptr<Compiled> compiled_;
};

} // namespace repogate
