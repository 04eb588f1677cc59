#pragma once

#include "base/text.h"

namespace repogate {

// Builds a folder beside its place, then swaps it in, so that it is old or new and never partial.
// Unless committed, it leaves nothing behind.
class FolderReplacement {
public:
    explicit FolderReplacement(const std::string& folder);
    FolderReplacement(const FolderReplacement&) = delete;
    FolderReplacement& operator=(const FolderReplacement&) = delete;
    ~FolderReplacement();

    void write(const std::string& path, std::string_view bytes) const;
    void commit() const;

private:
    std::string folder_;
    std::string staging_;
};

// Everything but folders, from the folder itself. No link is followed.
Strings filesBelow(const std::string& folder);

} // namespace repogate
