#include "findings/exemptions.h"

#include "base/glob.h"

namespace repogate {

void PatternIndex::add(std::string_view pattern, size_t item) {
    exact_[std::string(pattern)].push_back(item);
    if (hasWildcard(pattern)) {
        const size_t fixed = pattern.find_first_of("*?[{\\");
        byFixedStart_[std::string(pattern.substr(0, fixed))].push_back({std::string(pattern), item});
        fixedStartLengths_.insert(fixed);
    } else if (contains(pattern, '\\')) {
        exact_[unescapedWildcards(pattern)].push_back(item);
    }
}

std::vector<size_t> PatternIndex::matching(std::string_view text) const {
    std::vector<size_t> items;
    if (const auto found = exact_.find(text); found != exact_.end()) items = found->second;
    for (const size_t length : fixedStartLengths_) {
        const auto found = length <= text.size() ? byFixedStart_.find(text.substr(0, length)) : byFixedStart_.end();
        if (found == byFixedStart_.end()) continue;
        for (const Wildcard& wildcard : found->second) {
            if (wildcard.pattern != text && wildcardMatch(wildcard.pattern, text)) items.push_back(wildcard.item);
        }
    }
    return items;
}

} // namespace repogate
