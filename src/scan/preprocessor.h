#pragma once

#include "scan/lexer.h"

namespace repogate {

// The `#` lines of a C-like source, and what its conditionals leave of each stretch of code.
class Preprocessor {
public:
    struct Directive {
        Span span;
        std::string_view name;
        Span argument;
    };
    struct Stretch {
        size_t begin = 0;
        bool isDead = false;   // under `#if 0`
        std::string condition; // the innermost that is not decided
    };

    explicit Preprocessor(const Source& source);

    [[nodiscard]] const Stretch& at(size_t offset) const;

    std::vector<Directive> directives;
    std::vector<Stretch> stretches;
};

} // namespace repogate
