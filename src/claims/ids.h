#pragma once

#include "base/regex.h"

#include <bitset>
#include <set>

namespace repogate {

// Like REQ-12 or SACM23-IO-001: one word that starts with a letter and has a digit.
bool isIdShaped(std::string_view text);

// The requirement IDs that matrices define, and the families that they make.
// IDs compare as runs of letters and runs of digits, whatever their case and separators.
class IdIndex {
public:
    using Key = uint32_t;
    static constexpr Key noKey = UINT32_MAX;

    struct Hit {
        Key key = noKey; // none: it is of a family, but no matrix defines it
        Span span;
        std::string unknown; // then, as the matrix would spell it
    };

    // Returns the same key for IDs that compare equal, and none for one that no name could carry, such as "4.2".
    Key add(std::string_view id, const std::optional<Regex>& familyPattern);
    [[nodiscard]] size_t size() const { return spellings_.size(); }
    [[nodiscard]] const std::string& spelling(Key key) const { return spellings_[key]; }

    // Appends the IDs in a text. Of two that fit at one place, the longer wins.
    void findIn(std::string_view text, std::vector<Hit>& hits) const;
    [[nodiscard]] std::vector<Hit> findIn(std::string_view text) const;

private:
    struct TrieNode {
        char letter = 0;
        uint32_t firstChild = 0;
        uint32_t nextSibling = 0;
        Key key = noKey;
    };
    struct Family {
        struct Slot {
            std::string separator; // before it
            std::string example;
            std::set<std::string, std::less<>> seen; // in lower case
            size_t widest = 0;
            bool isPadded = false;
        };
        std::vector<Slot> slots;
        std::optional<Regex> pattern;

        [[nodiscard]] bool admits(size_t slot, std::string_view run, bool isSpeltAlike) const;
        [[nodiscard]] Hit matchAt(std::string_view text, size_t start) const;
    };

    [[nodiscard]] uint32_t child(uint32_t node, char letter) const;
    [[nodiscard]] Hit longestKnown(std::string_view text, size_t start) const;
    void addToFamily(std::string_view id, const std::optional<Regex>& pattern);

    std::vector<TrieNode> trie_{1};
    std::bitset<256> firstLetters_;
    StringMap<std::vector<Family>> familiesByFirstRun_;
    Strings spellings_;
};

} // namespace repogate
