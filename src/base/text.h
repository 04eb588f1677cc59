#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// Text is bytes. Nothing here depends on the locale.
namespace repogate {

constexpr size_t npos = std::string_view::npos;
using Strings = std::vector<std::string>;
using Views = std::vector<std::string_view>;

struct StringHash {
    using is_transparent = void;
    size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};
// These own their keys, and are searched by string_view.
template <typename Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isAlpha(char c) { return isUpper(c) || isLower(c); }
constexpr bool isAlnum(char c) { return isAlpha(c) || isDigit(c); }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool isWordChar(char c) { return isAlnum(c) || c == '_' || !isAscii(c); }
constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char toUpper(char c) { return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view characters);
// The first position at or after `from` that is not white space, or the end.
size_t skipSpace(std::string_view text, size_t from);
// The position just after the last character before `end` that is not white space, or 0.
size_t skipSpaceBack(std::string_view text, size_t end);
size_t wordStart(std::string_view text, size_t end);
size_t wordEnd(std::string_view text, size_t from);
size_t lineStart(std::string_view text, size_t at);
size_t lineEnd(std::string_view text, size_t at);

// As string_view::find, but quick when the needle's first byte is common.
size_t findText(std::string_view text, std::string_view needle, size_t from = 0);
size_t findWord(std::string_view text, std::string_view word, size_t from = 0);
inline bool contains(std::string_view text, std::string_view needle) { return findText(text, needle) != npos; }
inline bool contains(std::string_view text, char c) {
    // Most calls test a character against a short literal, where calling memchr costs more than the search.
    constexpr size_t shortLength = 8;
    return text.size() <= shortLength ? std::find(text.begin(), text.end(), c) != text.end() : text.find(c) != npos;
}
inline bool containsWord(std::string_view text, std::string_view word) { return findWord(text, word) != npos; }

template <typename Range, typename Value>
bool isAmong(const Value& value, const Range& range) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <typename Range, typename Predicate>
bool anyOf(const Range& range, Predicate predicate) {
    return std::any_of(std::begin(range), std::end(range), predicate);
}

template <typename Range, typename Predicate>
bool allOf(const Range& range, Predicate predicate) {
    return std::all_of(std::begin(range), std::end(range), predicate);
}

template <typename Range, typename Predicate>
size_t countOf(const Range& range, Predicate predicate) {
    return static_cast<size_t>(std::count_if(std::begin(range), std::end(range), predicate));
}

template <typename Value>
void sortUnique(std::vector<Value>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

template <typename Value, typename Range>
void append(std::vector<Value>& values, const Range& more) {
    values.insert(values.end(), std::begin(more), std::end(more));
}

// The character there, or NUL beyond either end.
constexpr char charAt(std::string_view text, size_t at) { return at < text.size() ? text[at] : '\0'; }

struct Span {
    size_t begin = 0;
    size_t end = 0;

    [[nodiscard]] size_t size() const { return end - begin; }
    [[nodiscard]] bool holds(size_t offset) const { return offset >= begin && offset < end; }
    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
};

// Where `part`, a view into `whole`, starts.
inline size_t offsetIn(std::string_view whole, std::string_view part) {
    return static_cast<size_t>(part.data() - whole.data());
}

// Keeps empty pieces.
Views split(std::string_view text, char separator);
Views splitWords(std::string_view text);
// Without their LF or CRLF.
Views splitLines(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

template <typename Range>
std::string joined(const Range& parts, std::string_view separator) {
    std::string text;
    bool first = true;
    for (const auto& part : parts) {
        text.append(first ? "" : separator).append(part);
        first = false;
    }
    return text;
}

// The whole text must be the number.
std::optional<int64_t> parseInteger(std::string_view text);
std::optional<double> parseNumber(std::string_view text);

// "1 row", "2 rows".
std::string counted(size_t count, std::string_view noun);
// One word of a POSIX shell command.
std::string shellQuoted(std::string_view word);

} // namespace repogate
