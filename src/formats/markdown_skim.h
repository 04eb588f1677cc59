#pragma once

#include "base/text.h"

namespace repogate {

// Whole lines that hold no link, heading, table, HTML or attribute list, and that can be left out of a page without
// changing how the rest is read. They are most of a typical page.
struct PlainStretch {
    Span lines;
    bool hasBlankLine = false; // which may be what ends the block before it
};

std::vector<PlainStretch> findPlainStretches(std::string_view text, size_t from);

} // namespace repogate
