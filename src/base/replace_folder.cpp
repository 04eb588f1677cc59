#include "base/replace_folder.h"

#include "base/disk.h"
#include "base/error.h"
#include "base/paths.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

namespace repogate {

FolderReplacement::FolderReplacement(const std::string& folder)
    : folder_(
          joinPath("/", trimmed(std::filesystem::weakly_canonical(std::filesystem::absolute(folder)).string(), "/"))),
      staging_(formatted("{}.repogate-{}", folder_, getpid())) {
    if (diskStatus(staging_).kind != DiskKind::Absent) fail("cannot write {}: {} is in the way", folder, staging_);
    createFolders(staging_);
}

FolderReplacement::~FolderReplacement() {
    std::error_code ignored;
    std::filesystem::remove_all(staging_, ignored);
}

void FolderReplacement::write(const std::string& path, std::string_view bytes) const {
    createFolders(joinPath(staging_, folderOf(path)));
    writeFileAtomically(joinPath(staging_, path), bytes);
}

void FolderReplacement::commit() const {
    if (std::rename(staging_.c_str(), folder_.c_str()) == 0) return;
#ifdef RENAME_EXCHANGE
    if (renameat2(AT_FDCWD, staging_.c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) == 0) return;
#endif
    // Where two folders cannot be exchanged, the old one steps aside first.
    const std::string old = staging_ + "-old";
    if (std::rename(folder_.c_str(), old.c_str()) != 0 || std::rename(staging_.c_str(), folder_.c_str()) != 0) {
        const std::string cause = lastSystemError();
        std::rename(old.c_str(), folder_.c_str());
        fail("cannot replace {}: {}", folder_, cause);
    }
    std::rename(old.c_str(), staging_.c_str());
}

Strings filesBelow(const std::string& folder) {
    Strings paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_symlink() || !entry.is_directory())
            paths.push_back(entry.path().lexically_relative(folder).string());
    }
    sortUnique(paths);
    return paths;
}

} // namespace repogate
