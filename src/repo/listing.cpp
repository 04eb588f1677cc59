#include "repo/listing.h"

#include "base/error.h"
#include "base/hash_index.h"
#include "base/parallel.h"
#include "base/paths.h"

namespace repogate {
namespace {

FileKind kindOfMode(std::string_view mode) {
    return mode == "120000" ? FileKind::Symlink : mode == "160000" ? FileKind::Submodule : FileKind::Regular;
}

// A record is "TAG MODE OBJECT STAGE\tPATH" from ls-files, or "MODE TYPE OBJECT\tPATH" from ls-tree.
void parseRecords(const Git& git, const View& view, Listing& listing) {
    const Views records = nulRecords(listing.storage.back());
    listing.files.reserve(records.size());
    for (const std::string_view record : records) {
        const size_t tab = record.find('\t');
        const auto path = git.projectPath(record.substr(tab + 1));
        if (!path) continue;
        const bool fromIndex = view.kind != View::Kind::Commit;
        const std::string_view mode = record.substr(fromIndex ? 2 : 0, 6);
        const size_t objectStart = fromIndex ? 9 : record.find(' ', 7) + 1;
        if (view.kind == View::Kind::Index && record[tab - 1] != '0') {
            fail("{}: the index has no version of it to check until its merge conflict is resolved", *path);
        }
        if (!listing.files.empty() && listing.files.back().path == *path) continue;
        if (contains(*path, "..") && normalPath(*path) != *path)
            fail("git lists a path outside the project: {}", *path);
        listing.files.push_back({.path = *path,
                                 .object = record.substr(objectStart, tab - objectStart - (fromIndex ? 2 : 0)),
                                 .kind = kindOfMode(mode),
                                 .executable = mode == "100755",
                                 .sparse = record[0] == 'S'});
    }
}

void noteDiskKind(File& file, DiskKind kind, const View& view) {
    if (view.kind == View::Kind::WorkTree && file.kind != FileKind::Submodule) {
        if (kind == DiskKind::Symlink) file.kind = FileKind::Symlink;
        // Where git has core.symlinks off, a link is a file that holds its target: that one is read from git.
        if (kind == DiskKind::File && file.kind == FileKind::Symlink) file.sparse = true;
    }
    const DiskKind expected = file.kind == FileKind::Symlink ? DiskKind::Symlink : DiskKind::File;
    file.onDisk = kind == expected || kind == DiskKind::Other;
}

// One listing of each folder costs far less than one lstat of each file.
void findOnDisk(const Folder& root, const View& view, unsigned jobs, std::vector<File>& files) {
    std::unordered_map<std::string_view, size_t> groupOfFolder;
    std::vector<std::vector<File*>> groups;
    for (File& file : files) {
        const auto [entry, isNew] = groupOfFolder.try_emplace(folderOf(file.path), groups.size());
        if (isNew) groups.emplace_back();
        groups[entry->second].push_back(&file);
    }
    parallelFor(groups.size() > 16 ? jobs : 1, groups.size(), [&](size_t index) {
        const std::string_view folder = folderOf(groups[index][0]->path);
        if (root.crossesSymlink(folder)) return;
        const auto listed = root.list(folder);
        if (!listed && root.status(folder).kind == DiskKind::Symlink) return;
        const auto nameOf = [&](uint32_t entry) { return std::string_view((*listed)[entry].name); };
        const HashIndex byName(listed ? listed->size() : 0, nameOf);
        for (File* file : groups[index]) {
            const bool isListed = byName.anyWithKey(baseName(file->path), nameOf, [&](uint32_t entry) {
                noteDiskKind(*file, (*listed)[entry].kind, view);
                return true;
            });
            // Some file systems list a name in another letter case or Unicode form than git has.
            if (!isListed && !file->sparse) noteDiskKind(*file, root.status(file->path).kind, view);
        }
    });
}

// `git add -N` puts an empty entry in the index that the commit will not have.
void dropIntentToAdd(const Git& git, const Folder& root, std::vector<File>& files) {
    const auto isSuspect = [&](const File& file) {
        const bool isEmpty =
            file.object.starts_with("e69de29bb2d1d6434b8b") || file.object.starts_with("473a0f4c3be8a93681a2");
        return isEmpty && file.onDisk && root.status(file.path).size > 0;
    };
    if (!anyOf(files, isSuspect)) return;
    const std::string output = git.run({"diff-files", "-z", "--name-only", "--diff-filter=A"});
    StringSet intended;
    for (const std::string_view path : nulRecords(output)) intended.emplace(git.projectPath(path).value_or(""));
    std::erase_if(files, [&](const File& file) { return intended.contains(file.path); });
}

void walk(const Folder& root, const std::string& folder, Listing& listing) {
    const auto entries = root.list(folder);
    if (!entries) fail("cannot list {}: {}", joinPath(root.path(), folder), lastSystemError());
    const auto isCache = [](const DiskEntry& entry) { return entry.name == "CMakeCache.txt"; };
    if (!folder.empty() && anyOf(*entries, isCache)) return;
    for (const DiskEntry& entry : *entries) {
        std::string path = joinPath(folder, entry.name);
        if (entry.kind == DiskKind::Folder) {
            if (!isAmong(entry.name, Views{".git", ".hg", ".svn"})) walk(root, path, listing);
        } else {
            listing.files.push_back({.path = listing.storage.emplace_back(std::move(path)),
                                     .kind = entry.kind == DiskKind::Symlink ? FileKind::Symlink : FileKind::Regular,
                                     .onDisk = true});
        }
    }
}

} // namespace

Listing listTracked(const Git& git, const Folder& root, const View& view, unsigned jobs) {
    Strings command{"ls-files", "-z", "--stage", "-t"};
    if (view.kind == View::Kind::Commit) command = {"ls-tree", "-z", "-r", view.revision};
    if (!git.prefix().empty()) command.insert(command.end(), {"--", git.prefix()});

    Listing listing;
    listing.storage.push_back(git.run(command));
    parseRecords(git, view, listing);
    findOnDisk(root, view, jobs, listing.files);
    if (view.kind == View::Kind::Index) dropIntentToAdd(git, root, listing.files);
    if (view.kind == View::Kind::WorkTree) {
        std::erase_if(listing.files, [&](const File& file) {
            const bool isDeleted = !file.onDisk && !file.sparse && file.kind != FileKind::Submodule;
            if (isDeleted) listing.deleted.push_back(file.path);
            return isDeleted;
        });
    }
    return listing;
}

Listing listFolder(const Folder& root) {
    Listing listing;
    walk(root, "", listing);
    std::sort(listing.files.begin(), listing.files.end(), [](const File& a, const File& b) { return a.path < b.path; });
    return listing;
}

} // namespace repogate
