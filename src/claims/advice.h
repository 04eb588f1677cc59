#pragma once

#include "claims/citation.h"

namespace repogate {

// Says what is wrong with a citation that leads nowhere, and what may have been meant.
class Advisor {
public:
    explicit Advisor(const Project& project) : project_(project) {}

    struct Advice {
        std::string message;
        std::string help;
        std::optional<std::string> newPath; // to write in place of the citation's path
    };
    // `folder` is that of the citing file.
    [[nodiscard]] Advice on(const Citation& citation, std::string_view folder);

private:
    [[nodiscard]] Advice onMissingPath(const Citation& citation, std::string_view folder) const;
    [[nodiscard]] Advice onMissingTest(const Citation& citation);

    const Project& project_;
    size_t namesCompared_ = 0;
};

// "is disabled (DISABLED_)".
std::string describeState(const Test& test);

} // namespace repogate
