#pragma once

#include "repo/snapshot.h"

namespace repogate {

// Where files went, by git's rename detection.
class Renames {
public:
    // Looks at what is staged and at the last few commits, or at every commit, which can take seconds.
    Renames(const Snapshot& snapshot, bool wholeHistory);

    // The tracked file or folder that this one became.
    [[nodiscard]] std::optional<std::string> newPathOf(std::string_view oldPath) const;
    // The one renamed path, if there is just one, that ended with `tail`.
    [[nodiscard]] std::optional<std::string> oldPathWithTail(std::string_view tail) const;

private:
    void add(std::string_view nameStatus);
    [[nodiscard]] std::optional<std::string> followFile(std::string_view oldPath) const;

    const Snapshot& snapshot_;
    std::map<std::string, std::string, std::less<>> latestName_;
    std::unordered_multimap<std::string_view, std::string_view> oldPathsByName_;
};

// The commit that the snapshot is, or is based on, and how it differs from that.
struct Checkout {
    explicit Checkout(const Snapshot& snapshot);
    std::optional<std::string> commit; // nothing outside git, or before the first commit
    Strings changed;
};

// The paths whose contents in the snapshot differ from those in a commit, added and removed ones too.
Strings pathsChangedSince(const Snapshot& snapshot, const std::string& commit);

} // namespace repogate
