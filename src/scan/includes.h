#pragma once

#include "base/text.h"

namespace repogate {

// The headers that a C or C++ source includes, outside comments and `#if 0`. Each is a view into the text.
Views findIncludes(std::string_view text);

} // namespace repogate
