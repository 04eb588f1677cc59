#pragma once

#include "base/descriptor.h"
#include "base/limits.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace repogate {

enum class DiskKind : uint8_t { Absent, File, Folder, Symlink, Other };

struct DiskEntry {
    std::string name;
    DiskKind kind = DiskKind::Absent;
};

struct DiskStatus {
    DiskKind kind = DiskKind::Absent;
    uint64_t size = 0;
    bool executable = false;
};

// An open folder. Paths are relative to it, and a symlink at the end of one is never followed.
// Errors give the cause alone, as the caller knows what the file is to the user.
class Folder {
public:
    explicit Folder(std::string path);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] DiskStatus status(std::string_view path) const;
    // Whether a folder on the way to `path` is a symlink, which could lead anywhere.
    [[nodiscard]] bool crossesSymlink(std::string_view path) const;
    // In no order; nothing when it cannot be listed.
    [[nodiscard]] std::optional<std::vector<DiskEntry>> list(std::string_view path) const;
    [[nodiscard]] std::string linkTarget(std::string_view path) const;
    // Replaces `bytes`, keeping its capacity. Throws Error on a file over `limit`.
    void read(std::string_view path, std::string& bytes, size_t limit) const;
    [[nodiscard]] std::string readStart(std::string_view path, size_t most) const;

private:
    std::string path_;
    Descriptor descriptor_;
};

// These take paths that the user gave, follow links, and name the path in their errors.
std::string readFile(const std::string& path, size_t limit = limits::parsedFileBytes);
std::string readTextFile(const std::string& path, size_t limit = limits::parsedFileBytes);
Descriptor openFile(const std::string& path);
// Empty, for writing. It replaces whatever was there, and follows no link.
Descriptor createFile(const std::string& path);
// One that is not there is no error.
void removeFile(const std::string& path);
std::string realPath(const std::string& path);
DiskStatus diskStatus(const std::string& path);
void createFolders(const std::string& path);

// Through a temporary file and a rename, so the file is old or new and never partial. Keeps its mode.
// A symlink at `path` is refused.
void writeFileAtomically(const std::string& path, std::string_view bytes);

[[noreturn]] void failTooLarge(size_t limit);

} // namespace repogate
