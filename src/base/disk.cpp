#include "base/disk.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/unicode.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <filesystem>

namespace repogate {
namespace {

std::string terminated(std::string_view path) { return path.empty() ? "." : std::string(path); }

DiskStatus statusAt(int folder, std::string_view path) {
    struct stat info {};
    if (fstatat(folder, terminated(path).c_str(), &info, AT_SYMLINK_NOFOLLOW) != 0) {
        return {errno == EACCES ? DiskKind::Other : DiskKind::Absent};
    }
    const DiskKind kind = S_ISREG(info.st_mode)   ? DiskKind::File
                          : S_ISDIR(info.st_mode) ? DiskKind::Folder
                          : S_ISLNK(info.st_mode) ? DiskKind::Symlink
                                                  : DiskKind::Other;
    return {kind, static_cast<uint64_t>(info.st_size), (info.st_mode & S_IXUSR) != 0};
}

Descriptor openAt(int folder, std::string_view path, int flags) {
    Descriptor file(openat(folder, terminated(path).c_str(), O_RDONLY | O_CLOEXEC | flags));
    if (!file.isOpen()) throw Error(lastSystemError());
    return file;
}

void readWhole(const Descriptor& file, std::string& bytes, size_t limit) {
    constexpr size_t pipeChunk = 65536;
    struct stat info {};
    if (fstat(file.number(), &info) != 0) throw Error(lastSystemError());
    const auto size = static_cast<size_t>(info.st_size);
    if (size > limit) failTooLarge(limit);
    bytes.clear();
    // Asking for one byte more finds the end of a regular file in the same call.
    if (S_ISREG(info.st_mode) && file.readInto(bytes, size + 1) == size) return;
    while (file.readInto(bytes, pipeChunk) > 0) {
        if (bytes.size() > limit) failTooLarge(limit);
    }
}

template <typename Read>
auto namingFile(const std::string& path, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        fail("cannot read {}: {}", path, error.what());
    }
}

} // namespace

void failTooLarge(size_t limit) { fail("it is larger than the limit of {} MiB", limit / limits::mebibyte); }

Folder::Folder(std::string path)
    : path_(std::move(path)), descriptor_(namingFile(path_, [&] { return openAt(AT_FDCWD, path_, O_DIRECTORY); })) {}

DiskStatus Folder::status(std::string_view path) const { return statusAt(descriptor_.number(), path); }

bool Folder::crossesSymlink(std::string_view path) const {
    for (path = folderOf(path); !path.empty(); path = folderOf(path)) {
        if (status(path).kind == DiskKind::Symlink) return true;
    }
    return false;
}

std::optional<std::vector<DiskEntry>> Folder::list(std::string_view path) const {
    const int number =
        openat(descriptor_.number(), terminated(path).c_str(), O_RDONLY | O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW);
    DIR* folder = number < 0 ? nullptr : fdopendir(number);
    if (folder == nullptr) return std::nullopt;
    std::vector<DiskEntry> entries;
    while (const dirent* entry = readdir(folder)) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        const DiskKind kind = entry->d_type == DT_REG   ? DiskKind::File
                              : entry->d_type == DT_DIR ? DiskKind::Folder
                                                        : statusAt(number, name).kind;
        entries.push_back({std::string(name), kind});
    }
    closedir(folder);
    return entries;
}

std::string Folder::linkTarget(std::string_view path) const {
    std::string target(PATH_MAX, '\0');
    const ssize_t length = readlinkat(descriptor_.number(), terminated(path).c_str(), target.data(), target.size());
    if (length < 0) throw Error(lastSystemError());
    target.resize(static_cast<size_t>(length));
    return target;
}

void Folder::read(std::string_view path, std::string& bytes, size_t limit) const {
    readWhole(openAt(descriptor_.number(), path, O_NOFOLLOW | O_NONBLOCK), bytes, limit);
}

std::string Folder::readStart(std::string_view path, size_t most) const {
    std::string bytes;
    openAt(descriptor_.number(), path, O_NOFOLLOW | O_NONBLOCK).readInto(bytes, most);
    return bytes;
}

std::string readFile(const std::string& path, size_t limit) {
    std::string bytes;
    namingFile(path, [&] { readWhole(openAt(AT_FDCWD, path, 0), bytes, limit); });
    return bytes;
}

std::string readTextFile(const std::string& path, size_t limit) {
    std::string text = readFile(path, limit);
    namingFile(path, [&] { decodeText(text); });
    return text;
}

Descriptor openFile(const std::string& path) {
    return namingFile(path, [&] { return openAt(AT_FDCWD, path, 0); });
}

Descriptor createFile(const std::string& path) {
    removeFile(path);
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0666));
    if (!file.isOpen()) fail("cannot write {}: {}", path, lastSystemError());
    return file;
}

void removeFile(const std::string& path) {
    if (unlink(path.c_str()) != 0 && errno != ENOENT) fail("cannot remove {}: {}", path, lastSystemError());
}

std::string realPath(const std::string& path) {
    std::error_code error;
    std::string real = std::filesystem::canonical(path, error).string();
    if (error) fail("cannot open {}: {}", path, error.message());
    return real;
}

DiskStatus diskStatus(const std::string& path) { return statusAt(AT_FDCWD, path); }

void createFolders(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(terminated(path), error);
    if (error) fail("cannot create {}: {}", path, error.message());
}

void writeFileAtomically(const std::string& path, std::string_view bytes) {
    struct stat old {};
    const bool exists = lstat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) fail("cannot write {}: it is not a regular file", path);

    const std::string temporary = formatted("{}.repogate-{}", path, getpid());
    const Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
    if (!file.isOpen()) fail("cannot write {}: {}", path, lastSystemError());
    // Only root may give a file away; for anyone else the new file is their own, as after any editor.
    [[maybe_unused]] const bool keptOwner = exists && fchown(file.number(), old.st_uid, old.st_gid) == 0;
    if (!writeAll(file.number(), bytes) || (exists && fchmod(file.number(), old.st_mode & 07777U) != 0) ||
        fsync(file.number()) != 0 || rename(temporary.c_str(), path.c_str()) != 0) {
        const std::string cause = lastSystemError();
        unlink(temporary.c_str());
        fail("cannot write {}: {}", path, cause);
    }
}

} // namespace repogate
