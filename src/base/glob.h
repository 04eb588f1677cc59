#pragma once

#include "base/text.h"

namespace repogate {

// `*`, `?`, `[a-z]`, `[!a]` and `\` escapes, over a whole text. Here `*` crosses `/`.
bool wildcardMatch(std::string_view pattern, std::string_view text);
bool hasWildcard(std::string_view pattern);
// A pattern that matches this text and no other, and the way back.
std::string escapedWildcards(std::string_view text);
std::string unescapedWildcards(std::string_view pattern);

// A pattern for paths, anchored at the root: wildcards within a component, `**` across folders, and `{a,b}`.
class Glob {
public:
    explicit Glob(std::string_view pattern);

    [[nodiscard]] const std::string& pattern() const { return pattern_; }
    [[nodiscard]] bool matches(std::string_view path) const;
    // Whether it matches the path or a folder above it.
    [[nodiscard]] bool covers(std::string_view path) const;
    // The folder that every match lies within.
    [[nodiscard]] std::string_view fixedFolder() const;

private:
    std::string pattern_;
    std::vector<Strings> alternatives_;
};

using Globs = std::vector<Glob>;
bool anyCovers(const Globs& globs, std::string_view path);

} // namespace repogate
