#include "base/nearest.h"

#include <numeric>

namespace repogate {

Nearest::Nearest(std::string_view wanted)
    : wanted_(lowered(wanted)), distanceToBeat_(std::clamp<size_t>(wanted.size() / 3, 2, 12) + 1) {}

void Nearest::consider(std::string_view candidate) {
    constexpr size_t longestWorthComparing = 400;
    const size_t longer = std::max(candidate.size(), wanted_.size());
    const size_t shorter = std::min(candidate.size(), wanted_.size());
    if (longer - shorter >= distanceToBeat_ || longer > longestWorthComparing) return;

    row_.resize(wanted_.size() + 1);
    std::iota(row_.begin(), row_.end(), size_t{0});
    for (const char c : candidate) {
        size_t diagonal = row_[0]++;
        size_t least = row_[0];
        for (size_t i = 1; i < row_.size(); ++i) {
            const size_t substituted = diagonal + (toLower(c) == wanted_[i - 1] ? 0 : 1);
            diagonal = row_[i];
            row_[i] = std::min({substituted, row_[i] + 1, row_[i - 1] + 1});
            least = std::min(least, row_[i]);
        }
        if (least >= distanceToBeat_) return;
    }
    if (row_.back() < std::min(distanceToBeat_, longer)) {
        distanceToBeat_ = row_.back();
        best_ = candidate;
    }
}

} // namespace repogate
