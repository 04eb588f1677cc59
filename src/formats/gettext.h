#pragma once

#include "base/text.h"

#include <map>

namespace repogate {

struct PoEntry {
    std::optional<std::string> context;
    std::string id;
    std::optional<std::string> plural;
    Strings translations;
    Strings flags;
    uint32_t offset = 0; // of its msgid
    std::vector<uint32_t> translationOffsets;

    [[nodiscard]] bool isHeader() const { return id.empty() && !context; }
    [[nodiscard]] bool isFuzzy() const { return isAmong("fuzzy", flags); }
};

// Without obsolete entries. Throws ParseError.
std::vector<PoEntry> parsePo(std::string_view text);

// From "context\4id\0plural" to the translations, joined by NUL: how a .mo file holds them.
using CompiledMessages = std::map<std::string, std::string>;
// Either byte order. Throws Error, naming the byte.
CompiledMessages parseMo(std::string_view bytes);
// What msgfmt would put in the plain tables of a .mo file.
CompiledMessages compilePo(const std::vector<PoEntry>& entries);
std::string messageKey(const std::optional<std::string>& context, std::string_view id,
                       const std::optional<std::string>& plural);

} // namespace repogate
