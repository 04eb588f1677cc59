#pragma once

#include "config/config.h"
#include "scan/lexer.h"

namespace repogate {

// The messages in a source file, as xgettext would extract them.
struct Extracted {
    struct Message {
        std::optional<std::string> context;
        std::string id;
        std::optional<std::string> plural;
        size_t offset = 0;
    };
    std::vector<Message> messages;
    std::vector<Message> untranslated; // literals in a call to a sink; the context is the sink
};

// With no keywords, xgettext's usual ones. Throws ParseError.
Extracted extractMessages(const Source& source, const std::vector<Keyword>& keywords, const Strings& sinks);

} // namespace repogate
