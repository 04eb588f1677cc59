#pragma once

#include "base/text.h"

namespace repogate {

// Keeps the candidate most like a misspelt word, if any is close enough to suggest.
class Nearest {
public:
    explicit Nearest(std::string_view wanted);
    // The candidate must outlive this object.
    void consider(std::string_view candidate);
    [[nodiscard]] std::string_view best() const { return best_; }

private:
    std::string wanted_;
    std::string_view best_;
    size_t distanceToBeat_;
    std::vector<size_t> row_;
};

// "; did you mean 'x'?", or nothing.
template <typename Range>
std::string didYouMean(std::string_view wanted, const Range& candidates) {
    Nearest nearest(wanted);
    for (const auto& candidate : candidates) nearest.consider(candidate);
    if (nearest.best().empty()) return {};
    return std::string("; did you mean '").append(nearest.best()).append("'?");
}

} // namespace repogate
