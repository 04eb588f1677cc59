#pragma once

#include "scan/declaration.h"
#include "scan/scanner.h"

namespace repogate {

// Nests a file's declarations, applies its runner's collection rules, and adds the tests that result.
// Each test's `line` is left holding the offset of its declaring word.
void assembleTests(std::string_view path, const Source& source, const Preprocessor& preprocessor,
                   Declarations& declarations, ScannedFile& scanned);

} // namespace repogate
