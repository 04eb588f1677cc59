#pragma once

#include "base/glob.h"
#include "base/hash_index.h"
#include "base/place.h"
#include "repo/listing.h"
#include "repo/root.h"

#include <map>
#include <memory>

namespace repogate {

using FileId = uint32_t;
using FileIds = std::vector<FileId>;
constexpr FileId noFile = UINT32_MAX;

// What a path leads to, through any tracked symlinks.
struct Destination {
    enum class Kind : uint8_t {
        Missing,
        File,
        Folder,
        Foreign,   // there, in a submodule that is checked out
        Unknowable // in a submodule that is not
    };
    Kind kind = Kind::Missing;
    FileId file = noFile;
    std::string path;

    [[nodiscard]] bool isMissing() const { return kind == Kind::Missing; }
};

// The files of one view of the repository, and the only way that checks read them. Safe on threads.
// No path or link leads it outside the root.
class Snapshot {
public:
    Snapshot(Root root, View view, unsigned jobs);

    [[nodiscard]] const Root& root() const { return root_; }
    [[nodiscard]] const Folder& disk() const { return disk_; }
    [[nodiscard]] const View& view() const { return view_; }
    // Null outside git.
    [[nodiscard]] const Git* git() const { return git_ ? &*git_ : nullptr; }

    [[nodiscard]] FileId size() const { return static_cast<FileId>(listing_.files.size()); }
    [[nodiscard]] const File& file(FileId id) const { return listing_.files[id]; }
    [[nodiscard]] std::string_view path(FileId id) const { return file(id).path; }

    // These take the path as it stands, and follow no link.
    [[nodiscard]] FileId find(std::string_view path) const;
    [[nodiscard]] bool isFolder(std::string_view path) const;
    [[nodiscard]] FileIds under(std::string_view folder) const;
    [[nodiscard]] FileIds matching(const Glob& glob) const;
    // The files and folders whose own paths match.
    [[nodiscard]] Views entriesMatching(const Glob& glob) const;

    [[nodiscard]] Destination resolve(std::string_view path) const;
    // Why a missing path is missing, when there is more to say than that: "is on disk but not tracked by git".
    [[nodiscard]] std::string_view whyMissing(std::string_view path) const;

    // These throw Error, with the cause alone.
    void readBytes(FileId id, std::string& bytes, size_t limit = limits::parsedFileBytes) const;
    [[nodiscard]] std::vector<uint64_t> sizes() const;

    // These return nothing when the file cannot be read, and record that, so that the run cannot pass.
    [[nodiscard]] std::string firstBytes(FileId id, size_t most) const;
    // `readText` keeps nothing in memory; `text` keeps the text for as long as the snapshot lives.
    [[nodiscard]] std::optional<std::string_view> readText(FileId id, std::string& buffer) const;
    [[nodiscard]] std::optional<std::string_view> text(FileId id) const;

    struct Unreadable {
        Place place;
        std::string cause;
    };
    void recordUnreadable(FileId id, const Error& error) const;
    [[nodiscard]] std::vector<Unreadable> unreadable() const;

    [[nodiscard]] const LineIndex& lines(FileId id) const;
    [[nodiscard]] Place place(FileId id, size_t offset) const { return lines(id).place(path(id), offset); }
    [[nodiscard]] Place wholeFile(FileId id) const { return {std::string(path(id))}; }

    // A file of the tool's own, such as the configuration. In the work tree it counts before it is added to git.
    // Nothing when there is none. Throws Error when it cannot be read.
    [[nodiscard]] std::optional<std::string> settingsText(std::string_view path) const;

private:
    struct Kept {
        std::once_flag read;
        std::once_flag indexed;
        std::string text;
        std::string problem;
        std::optional<LineIndex> lines;
    };
    Kept& kept(FileId id) const;
    [[nodiscard]] std::pair<FileId, FileId> rangeUnder(std::string_view folder) const;
    [[nodiscard]] Destination insideSubmodule(std::string_view submodule, std::string path) const;

    Root root_;
    View view_;
    Folder disk_;
    std::optional<Git> git_;
    Listing listing_;
    HashIndex byPath_;

    mutable std::mutex mutex_;
    mutable std::unordered_map<FileId, Kept> kept_;
    mutable std::map<FileId, Unreadable> unreadable_;
};

} // namespace repogate
