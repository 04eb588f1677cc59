#include "base/glob.h"

#include "base/paths.h"

namespace repogate {
namespace {

constexpr std::string_view wildcards = "*?[{\\";

// The length of the pattern's first element if it matches the character, else 0.
size_t matchElement(std::string_view pattern, char c) {
    if (pattern[0] == '?') return 1;
    if (pattern[0] == '\\' && pattern.size() > 1) return pattern[1] == c ? 2 : 0;
    if (pattern[0] != '[') return pattern[0] == c ? 1 : 0;
    const bool negated = pattern.size() > 1 && (pattern[1] == '!' || pattern[1] == '^');
    const size_t first = negated ? 2 : 1;
    const size_t close = pattern.find(']', first + 1);
    if (close == npos) return c == '[' ? 1 : 0;
    bool inSet = false;
    for (size_t i = first; i < close; ++i) {
        const bool isRange = i + 2 < close && pattern[i + 1] == '-';
        inSet = inSet || (c >= pattern[i] && c <= pattern[isRange ? i + 2 : i]);
        if (isRange) i += 2;
    }
    return inSet != negated ? close + 1 : 0;
}

// Going back only to the latest `**` is enough, and keeps matching from exploding.
bool matchComponents(const Strings& parts, std::string_view path, bool mayEndEarly) {
    size_t part = 0;
    size_t at = 0;
    size_t partAfterStars = npos;
    size_t atStars = 0;
    const auto componentEnd = [&](size_t from) { return std::min(path.find('/', from), path.size()); };
    while (at <= path.size()) {
        if (part == parts.size() && mayEndEarly) return true;
        if (part < parts.size() && parts[part] == "**") {
            partAfterStars = ++part;
            atStars = at;
        } else if (part < parts.size() && wildcardMatch(parts[part], path.substr(at, componentEnd(at) - at))) {
            ++part;
            at = componentEnd(at) + 1;
        } else if (partAfterStars != npos) {
            part = partAfterStars;
            at = atStars = componentEnd(atStars) + 1;
        } else {
            return false;
        }
    }
    return part == parts.size();
}

Strings expandBraces(std::string_view pattern) {
    constexpr size_t mostAlternatives = 1024;
    Strings expanded{""};
    while (!pattern.empty()) {
        const size_t open = pattern.find('{');
        const size_t close = pattern.find('}', open);
        const std::string_view choices = close == npos ? "" : pattern.substr(open + 1, close - open - 1);
        const Views options = split(choices, ',');
        const size_t end = close == npos ? pattern.size() : close + 1;
        if (options.size() < 2 || (open > 0 && pattern[open - 1] == '\\') ||
            expanded.size() * options.size() > mostAlternatives) {
            for (std::string& start : expanded) start += pattern.substr(0, end);
        } else {
            Strings longer;
            for (const std::string& start : expanded) {
                for (const std::string_view option : options) {
                    longer.push_back(std::string(start).append(pattern.substr(0, open)).append(option));
                }
            }
            expanded = std::move(longer);
        }
        pattern.remove_prefix(end);
    }
    return expanded;
}

} // namespace

bool wildcardMatch(std::string_view pattern, std::string_view text) {
    size_t element = 0;
    size_t at = 0;
    size_t afterStar = npos;
    size_t atStar = 0;
    while (at < text.size()) {
        if (element < pattern.size() && pattern[element] == '*') {
            afterStar = ++element;
            atStar = at;
        } else if (const size_t used = element < pattern.size() ? matchElement(pattern.substr(element), text[at]) : 0) {
            element += used;
            ++at;
        } else if (afterStar != npos) {
            element = afterStar;
            at = ++atStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', element) == npos;
}

bool hasWildcard(std::string_view pattern) {
    for (size_t at = pattern.find_first_of(wildcards); at != npos; at = pattern.find_first_of(wildcards, at + 2)) {
        if (pattern[at] != '\\') return true;
    }
    return false;
}

std::string escapedWildcards(std::string_view text) {
    std::string pattern;
    for (const char c : text) {
        if (contains(wildcards, c)) pattern += '\\';
        pattern += c;
    }
    return pattern;
}

std::string unescapedWildcards(std::string_view pattern) {
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '\\' && at + 1 < pattern.size()) ++at;
        text += pattern[at];
    }
    return text;
}

Glob::Glob(std::string_view pattern) : pattern_(trimmed(pattern.substr(pattern.starts_with("./") ? 2 : 0), "/")) {
    for (const std::string& alternative : expandBraces(pattern_)) {
        Strings& parts = alternatives_.emplace_back();
        for (const std::string_view part : split(alternative, '/')) {
            // `**.md` is how many people write `**/*.md`.
            if (part.starts_with("**") && part != "**") parts.emplace_back("**");
            parts.emplace_back(part);
        }
    }
}

bool Glob::matches(std::string_view path) const {
    return path == pattern_ ||
           anyOf(alternatives_, [&](const Strings& parts) { return matchComponents(parts, path, false); });
}

bool Glob::covers(std::string_view path) const {
    return isWithin(path, pattern_) ||
           anyOf(alternatives_, [&](const Strings& parts) { return matchComponents(parts, path, true); });
}

std::string_view Glob::fixedFolder() const {
    return folderOf(std::string_view(pattern_).substr(0, pattern_.find_first_of(wildcards)));
}

bool anyCovers(const Globs& globs, std::string_view path) {
    return anyOf(globs, [&](const Glob& glob) { return glob.covers(path); });
}

} // namespace repogate
