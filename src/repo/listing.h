#pragma once

#include "base/disk.h"
#include "repo/git.h"

#include <deque>

namespace repogate {

enum class FileKind : uint8_t { Regular, Symlink, Submodule };

struct File {
    std::string_view path;
    std::string_view object; // git's name for the contents; empty outside git
    FileKind kind = FileKind::Regular;
    bool executable = false;
    bool sparse = false; // git keeps it out of the work tree
    bool onDisk = false; // there as this kind of file, with no symlink on the way
};

// Which files the repository is taken to hold, and with which contents.
struct View {
    enum class Kind : uint8_t { WorkTree, Index, Commit };
    Kind kind = Kind::WorkTree;
    std::string revision;
};

struct Listing {
    std::deque<std::string> storage;
    std::vector<File> files; // sorted by path
    Views deleted;           // tracked, but gone from the work tree
};

Listing listTracked(const Git& git, const Folder& root, const View& view, unsigned jobs);
// Outside git: everything but CMake build trees and the folders of version control systems.
Listing listFolder(const Folder& root);

} // namespace repogate
