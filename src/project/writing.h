#pragma once

#include "project/project.h"

// The one way that files of the project are written: atomically, and never through a link.
namespace repogate {

// Writes new text, keeping the BOM and bare CRs of an old file.
// Throws Error on a UTF-16 file, or outside the work tree view.
void writeProjectFile(const Snapshot& snapshot, std::string_view path, std::string_view text);

// Where a path of the project is on disk, tracked or not. Throws Error when a link takes it outside the root.
std::string pathOnDisk(const Snapshot& snapshot, std::string_view path);

// Applies the findings' fixes and returns how many. Of fixes that overlap, the first is applied.
size_t applyFixes(const Snapshot& snapshot, const std::vector<Finding>& findings);

} // namespace repogate
