#pragma once

#include "formats/gettext.h"

namespace repogate {

// How one translation's placeholders differ from the original's, if they do.
std::optional<std::string> placeholderMismatch(const PoEntry& entry, size_t form);

// Whether there is anything to translate, besides placeholders and punctuation.
bool hasWords(std::string_view text);

} // namespace repogate
