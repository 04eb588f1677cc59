#pragma once

#include "project/project.h"

namespace repogate {

// The snapshot's own .gitignore files. Git could answer only for the work tree.
class IgnoreRules {
public:
    struct Rule {
        Glob glob;
        std::string literalEnd; // quick to rule out
        bool isAnchored = false;
        bool isNegated = false;
        bool isForFolders = false;
        FileId file = noFile;
        uint32_t line = 0;
    };

    explicit IgnoreRules(const Snapshot& files);
    [[nodiscard]] bool empty() const { return byFolder_.empty(); }
    // The rule that ignores this very path, whatever the folders above it are. Null when none does.
    [[nodiscard]] const Rule* ignoring(std::string_view path, bool isFolder) const;

private:
    std::unordered_map<std::string_view, std::vector<Rule>> byFolder_;
};

} // namespace repogate
