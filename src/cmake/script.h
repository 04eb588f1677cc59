#pragma once

#include "base/text.h"

#include <memory>

namespace repogate::cmake {

struct Argument {
    enum class Kind : uint8_t { Unquoted, Quoted, Bracket };
    std::string text; // as written, without its delimiters
    Kind kind = Kind::Unquoted;
};

struct Command {
    std::string name; // in lower case
    std::vector<Argument> arguments;
    uint32_t file = 0;
    uint32_t offset = 0;
    // For a command that opens a block or a branch: how many commands on its next branch or its end is.
    uint32_t blockLength = 0;
};

using Script = std::shared_ptr<const std::vector<Command>>;

// Throws ParseError.
Script parseScript(std::string_view text, uint32_t file);

} // namespace repogate::cmake
