#include "base/regex.h"

#include "base/error.h"

#include <re2/re2.h>

#include <array>
#include <mutex>

namespace repogate {

struct Regex::Compiled {
    std::string pattern;
    std::once_flag once;
    std::optional<RE2> program;

    const RE2& compile() {
        std::call_once(once, [&] {
            RE2::Options options;
            options.set_log_errors(false);
            // Byte by byte where the pattern allows it: as UTF-8, `.` would fail on a stray Latin-1 byte.
            const bool needsUnicode =
                !allOf(pattern, isAscii) || contains(lowered(pattern), "\\p") || contains(pattern, "\\x{");
            if (!needsUnicode) options.set_encoding(RE2::Options::EncodingLatin1);
            program.emplace(pattern, options);
        });
        return *program;
    }

    bool match(std::string_view text, size_t from, RE2::Anchor anchor, Groups* groups) {
        const RE2& regex = compile();
        if (!regex.ok()) fail("bad regex '{}': {}", pattern, regex.error());
        const re2::StringPiece input(text.data() == nullptr ? "" : text.data(), text.size());
        if (groups == nullptr) return regex.Match(input, from, text.size(), anchor, nullptr, 0);

        constexpr int mostGroups = 16;
        std::array<re2::StringPiece, mostGroups> pieces;
        const int count = std::min(regex.NumberOfCapturingGroups() + 1, mostGroups);
        if (!regex.Match(input, from, text.size(), anchor, pieces.data(), count)) return false;
        groups->assign(static_cast<size_t>(regex.NumberOfCapturingGroups()) + 1, {});
        for (size_t i = 0; i < static_cast<size_t>(count); ++i) (*groups)[i] = {pieces[i].data(), pieces[i].size()};
        return true;
    }
};

Regex::Regex(std::string pattern) : compiled_(std::make_shared<Compiled>()) { compiled_->pattern = std::move(pattern); }

const std::string& Regex::pattern() const { return compiled_->pattern; }

std::string Regex::problem() const { return compiled_->compile().error(); }

size_t Regex::groupNamed(std::string_view name) const {
    const auto& groups = compiled_->compile().NamedCapturingGroups();
    const auto found = groups.find(std::string(name));
    return found == groups.end() ? 0 : static_cast<size_t>(found->second);
}

bool Regex::matchesWhole(std::string_view text) const { return compiled_->match(text, 0, RE2::ANCHOR_BOTH, nullptr); }

bool Regex::matchesStartOf(std::string_view text) const {
    return compiled_->match(text, 0, RE2::ANCHOR_START, nullptr);
}

bool Regex::foundIn(std::string_view text) const { return compiled_->match(text, 0, RE2::UNANCHORED, nullptr); }

bool Regex::matchWhole(std::string_view text, Groups& groups) const {
    return compiled_->match(text, 0, RE2::ANCHOR_BOTH, &groups);
}

bool Regex::matchAt(std::string_view text, size_t at, Groups& groups) const {
    return compiled_->match(text, at, RE2::ANCHOR_START, &groups);
}

bool Regex::search(std::string_view text, size_t from, Groups& groups) const {
    return compiled_->match(text, from, RE2::UNANCHORED, &groups);
}

std::string Regex::quoted(std::string_view literal) {
    std::string pattern;
    for (const char c : literal) {
        if (contains("\\.^$|?*+()[]{}", c)) pattern += '\\';
        pattern += c;
    }
    return pattern;
}

} // namespace repogate
