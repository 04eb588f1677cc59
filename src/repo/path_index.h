#pragma once

#include "repo/snapshot.h"

namespace repogate {

// Finds tracked files and folders from part of their path.
class PathIndex {
public:
    explicit PathIndex(const Snapshot& snapshot);

    // Files and folders whose last whole components are `tail`.
    [[nodiscard]] Views withTail(std::string_view tail) const;
    [[nodiscard]] Views withTailIgnoringCase(std::string_view tail, size_t most = npos) const;
    // Files that a glob matches from any folder down.
    [[nodiscard]] FileIds withTail(const Glob& tail) const;
    [[nodiscard]] bool hasExtension(std::string_view extension) const { return extensions_.contains(extension); }

private:
    [[nodiscard]] std::string_view keyOf(uint32_t item) const { return tails_[item].lowered; }

    // One for each way to end a path, so that a name that thousands of folders share costs no more than any other.
    struct Tail {
        std::string_view path;
        std::string_view lowered;
    };
    const Snapshot& snapshot_;
    std::string loweredPaths_;
    std::vector<Tail> tails_;
    HashIndex byTail_;
    std::unordered_set<std::string_view> extensions_;
};

} // namespace repogate
