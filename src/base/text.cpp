#include "base/text.h"

#include "base/format.h"

#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace repogate {
namespace {

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

} // namespace

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = toLower(c);
    return result;
}

std::string uppered(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = toUpper(c);
    return result;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) { return toLower(x) == toLower(y); });
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(skipSpace(text, 0));
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view trimmed(std::string_view text, std::string_view characters) {
    const size_t first = text.find_first_not_of(characters);
    if (first == npos) return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(characters) + 1 - first);
}

size_t skipSpace(std::string_view text, size_t from) {
    while (from < text.size() && isSpace(text[from])) ++from;
    return std::min(from, text.size());
}

size_t skipSpaceBack(std::string_view text, size_t end) {
    while (end > 0 && isSpace(text[end - 1])) --end;
    return end;
}

size_t wordStart(std::string_view text, size_t end) {
    while (end > 0 && isWordChar(text[end - 1])) --end;
    return end;
}

size_t wordEnd(std::string_view text, size_t from) {
    while (from < text.size() && isWordChar(text[from])) ++from;
    return from;
}

size_t lineStart(std::string_view text, size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; }

size_t lineEnd(std::string_view text, size_t at) { return std::min(text.find('\n', at), text.size()); }

size_t findText(std::string_view text, std::string_view needle, size_t from) {
    if (from > text.size() || needle.size() > text.size() - from) return npos;
    if (needle.empty()) return from;
    // memmem crawls on a needle of a few bytes, so its first and last bytes are sought a block at a time.
    using Block = char __attribute__((vector_size(16)));
    constexpr size_t stride = 4 * sizeof(Block);
    const size_t last = needle.size() - 1;
    const auto candidatesAt = [&](size_t at) {
        Block firsts;
        Block lasts;
        std::memcpy(&firsts, text.data() + at, sizeof firsts);
        std::memcpy(&lasts, text.data() + at + last, sizeof lasts);
        return (firsts == needle.front()) & (lasts == needle.back());
    };
    for (; last < sizeof(Block) && from + last + stride <= text.size(); from += stride) {
        const std::array blocks{candidatesAt(from), candidatesAt(from + sizeof(Block)),
                                candidatesAt(from + 2 * sizeof(Block)), candidatesAt(from + 3 * sizeof(Block))};
        const auto any = std::bit_cast<std::array<uint64_t, 2>>(blocks[0] | blocks[1] | blocks[2] | blocks[3]);
        if ((any[0] | any[1]) == 0) continue;
        const auto flags = std::bit_cast<std::array<char, stride>>(blocks);
        const std::string_view candidates(flags.data(), stride);
        for (size_t at = candidates.find('\xFF'); at != npos; at = candidates.find('\xFF', at + 1)) {
            if (text.compare(from + at, needle.size(), needle) == 0) return from + at;
        }
    }
    const void* hit = memmem(text.data() + from, text.size() - from, needle.data(), needle.size());
    return hit == nullptr ? npos : static_cast<size_t>(static_cast<const char*>(hit) - text.data());
}

size_t findWord(std::string_view text, std::string_view word, size_t from) {
    if (word.empty()) return npos;
    for (size_t at = findText(text, word, from); at != npos; at = findText(text, word, at + 1)) {
        const size_t end = at + word.size();
        const bool joinsLeft = at > 0 && isWordChar(text[at - 1]) && isWordChar(word.front());
        const bool joinsRight = end < text.size() && isWordChar(text[end]) && isWordChar(word.back());
        if (!joinsLeft && !joinsRight) return at;
    }
    return npos;
}

Views split(std::string_view text, char separator) {
    Views pieces;
    for (size_t from = 0; from <= text.size();) {
        const size_t end = std::min(text.find(separator, from), text.size());
        pieces.push_back(text.substr(from, end - from));
        from = end + 1;
    }
    return pieces;
}

Views splitWords(std::string_view text) {
    Views words;
    for (size_t from = skipSpace(text, 0); from < text.size();) {
        size_t end = from;
        while (end < text.size() && !isSpace(text[end])) ++end;
        words.push_back(text.substr(from, end - from));
        from = skipSpace(text, end);
    }
    return words;
}

Views splitLines(std::string_view text) {
    Views lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    for (std::string_view& line : lines) {
        if (line.ends_with('\r')) line.remove_suffix(1);
    }
    return lines;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    size_t done = 0;
    for (size_t at = text.find(from); at != npos && !from.empty(); at = text.find(from, done)) {
        result.append(text.substr(done, at - done)).append(to);
        done = at + from.size();
    }
    return result.append(text.substr(done));
}

std::optional<int64_t> parseInteger(std::string_view text) { return parseWhole<int64_t>(text); }

std::optional<double> parseNumber(std::string_view text) { return parseWhole<double>(text); }

std::string counted(size_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string shellQuoted(std::string_view word) {
    const auto isPlain = [](char c) { return isAlnum(c) || contains("_-./:=,+@%", c); };
    if (!word.empty() && allOf(word, isPlain)) return std::string(word);
    return formatted("'{}'", replaced(word, "'", "'\\''"));
}

} // namespace repogate
