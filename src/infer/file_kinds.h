#pragma once

#include "repo/snapshot.h"

namespace repogate {

// In a folder of test input, such as testdata, where anything may be kept on purpose.
bool isFixture(std::string_view path);

// By its `#!` line.
bool isScript(const Snapshot& files, FileId id);

// By a NUL among its first bytes, as git tells.
bool isBinary(const Snapshot& files, FileId id);

} // namespace repogate
