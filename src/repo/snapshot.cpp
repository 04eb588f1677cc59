// Which paths a snapshot has. Their contents are in contents.cpp.
#include "repo/snapshot.h"

#include "base/paths.h"

#include <numeric>

namespace repogate {

Snapshot::Snapshot(Root root, View view, unsigned jobs)
    : root_(std::move(root)), view_(std::move(view)), disk_(root_.path) {
    if (root_.topLevel) {
        const std::string_view prefix = std::string_view(root_.path).substr(root_.topLevel->size());
        const Git& git = git_.emplace(*root_.topLevel, std::string(trimmed(prefix, "/")));
        if (view_.kind == View::Kind::Commit) {
            const auto commit = git.commitNamed(view_.revision);
            if (!commit) fail("'{}' names no commit of this repository", view_.revision);
            view_.revision = *commit;
        }
        listing_ = listTracked(git, disk_, view_, jobs);
    } else if (view_.kind == View::Kind::WorkTree) {
        listing_ = listFolder(disk_);
    } else {
        fail("{} is not in a git repository, so it has no index or commits", root_.path);
    }
    byPath_ = HashIndex(size(), [&](FileId id) { return path(id); });
}

FileId Snapshot::find(std::string_view wanted) const {
    FileId found = noFile;
    byPath_.anyWithKey(
        wanted, [&](FileId id) { return path(id); },
        [&](FileId id) {
            found = id;
            return true;
        });
    return found;
}

std::pair<FileId, FileId> Snapshot::rangeUnder(std::string_view folder) const {
    if (folder.empty()) return {0, size()};
    const auto firstFrom = [&](char next) {
        const std::string bound = std::string(folder) + next;
        const auto isBefore = [&](const File& file) { return file.path < bound; };
        return static_cast<FileId>(std::partition_point(listing_.files.begin(), listing_.files.end(), isBefore) -
                                   listing_.files.begin());
    };
    return {firstFrom('/'), firstFrom('/' + 1)};
}

bool Snapshot::isFolder(std::string_view folder) const {
    const auto [first, end] = rangeUnder(folder);
    return first < end || folder.empty();
}

FileIds Snapshot::under(std::string_view folder) const {
    const auto [first, end] = rangeUnder(folder);
    FileIds ids(end - first);
    std::iota(ids.begin(), ids.end(), first);
    return ids;
}

FileIds Snapshot::matching(const Glob& glob) const {
    if (const FileId id = find(glob.pattern()); id != noFile) return {id};
    FileIds ids = under(glob.fixedFolder());
    std::erase_if(ids, [&](FileId id) { return !glob.matches(path(id)); });
    return ids;
}

Views Snapshot::entriesMatching(const Glob& glob) const {
    Views entries;
    std::unordered_set<std::string_view> seen;
    for (const FileId id : under(glob.fixedFolder())) {
        for (std::string_view entry = path(id); !entry.empty() && seen.insert(entry).second; entry = folderOf(entry)) {
            if (glob.matches(entry)) entries.push_back(entry);
        }
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

Destination Snapshot::insideSubmodule(std::string_view submodule, std::string inner) const {
    const bool isCheckedOut = disk_.status(joinPath(submodule, ".git")).kind != DiskKind::Absent;
    if (view_.kind == View::Kind::Commit || !isCheckedOut || disk_.crossesSymlink(inner)) {
        return {Destination::Kind::Unknowable, noFile, std::move(inner)};
    }
    const bool isThere = disk_.status(inner).kind != DiskKind::Absent;
    return {isThere ? Destination::Kind::Foreign : Destination::Kind::Missing, noFile, std::move(inner)};
}

Destination Snapshot::resolve(std::string_view wanted) const {
    constexpr int mostLinks = 40;
    auto current = normalPath(wanted);
    for (int links = 0; current && links < mostLinks; ++links) {
        // The nearest thing that is tracked: the path itself, or something on the way to it.
        std::string_view reached = *current;
        FileId id = find(reached);
        if (id == noFile && isFolder(reached)) return {Destination::Kind::Folder, noFile, std::move(*current)};
        while (id == noFile && !reached.empty()) id = find(reached = folderOf(reached));
        const bool isWhole = reached.size() == current->size();
        if (id == noFile || (file(id).kind == FileKind::Regular && !isWhole)) {
            return {Destination::Kind::Missing, noFile, std::move(*current)};
        }
        if (file(id).kind == FileKind::Regular) return {Destination::Kind::File, id, std::move(*current)};
        if (file(id).kind == FileKind::Submodule) {
            if (isWhole) return {Destination::Kind::Foreign, noFile, std::move(*current)};
            return insideSubmodule(path(id), *current);
        }
        std::string target;
        try {
            readBytes(id, target);
        } catch (const Error& error) {
            recordUnreadable(id, error);
            break;
        }
        if (target.starts_with('/')) break;
        current = normalPath(joinPath(folderOf(reached), target) + current->substr(reached.size()));
    }
    return {};
}

std::string_view Snapshot::whyMissing(std::string_view wanted) const {
    const auto normal = normalPath(wanted);
    if (!normal) return "is outside the repository";
    if (std::binary_search(listing_.deleted.begin(), listing_.deleted.end(), *normal)) {
        return "is deleted from the work tree";
    }
    if (const FileId id = find(*normal); id != noFile && file(id).kind == FileKind::Symlink) {
        return "is a link to nothing tracked";
    }
    if (git() != nullptr && view_.kind != View::Kind::Commit && disk_.status(*normal).kind != DiskKind::Absent &&
        !disk_.crossesSymlink(*normal)) {
        return "is on disk but not tracked by git";
    }
    return {};
}

} // namespace repogate
