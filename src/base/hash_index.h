#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace repogate {

// Finds the items of a list by a text key. Two flat arrays, so indexing a million items takes milliseconds.
// It keeps no keys: `keyOf(item)` gives them, when building and when searching.
class HashIndex {
public:
    HashIndex() = default;

    template <typename KeyOf>
    HashIndex(size_t count, KeyOf keyOf) : first_(std::bit_ceil(count + 1), none), next_(count) {
        for (auto item = static_cast<uint32_t>(count); item-- > 0;) {
            uint32_t& first = first_[bucketOf(keyOf(item))];
            next_[item] = first;
            first = item;
        }
    }

    // Visits in ascending order, until `visit` returns true.
    template <typename KeyOf, typename Visit>
    bool anyWithKey(std::string_view key, KeyOf keyOf, Visit visit) const {
        for (uint32_t item = first_.empty() ? none : first_[bucketOf(key)]; item != none; item = next_[item]) {
            if (keyOf(item) == key && visit(item)) return true;
        }
        return false;
    }

private:
    static constexpr uint32_t none = UINT32_MAX;
    [[nodiscard]] size_t bucketOf(std::string_view key) const {
        return std::hash<std::string_view>{}(key) & (first_.size() - 1);
    }

    std::vector<uint32_t> first_;
    std::vector<uint32_t> next_;
};

} // namespace repogate
