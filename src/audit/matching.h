#pragma once

#include "inventory/inventory.h"
#include "results/result.h"

namespace repogate {

// Finds the declared test behind a result, across the ways that runners rename tests.
class ResultMatcher {
public:
    explicit ResultMatcher(const Project& project);

    // Several when the result could be any of them.
    [[nodiscard]] TestIds match(std::string_view name, std::string_view origin) const;

private:
    [[nodiscard]] std::string_view keyOf(TestId id) const;
    [[nodiscard]] TestIds withKey(std::string_view key) const;
    [[nodiscard]] TestIds asGoogleTest(std::string_view name) const;
    [[nodiscard]] TestIds asNestedName(std::string_view name, std::string_view origin) const;
    [[nodiscard]] TestIds asTitle(std::string_view name) const;
    void narrow(TestIds& ids, std::string_view origin) const;

    const Snapshot& files_;
    const Inventory& inventory_;
    HashIndex byKey_;
    PatternIndex byOtherName_; // CTest's names, and titles joined by spaces
};

} // namespace repogate
