// Reading structure from lexed code.
#include "base/error.h"
#include "base/limits.h"
#include "formats/escape.h"
#include "scan/lexer.h"

#include <array>
#include <cstring>

namespace repogate {
namespace {

std::string valueOfLiteral(std::string_view text, Span span) {
    std::string_view literal = span.of(text);
    if (literal.size() < 2) return {};
    const char before = charAt(text, span.begin - 1);
    if (const size_t open = literal.find('('); before == 'R' && open != npos && literal.size() >= 2 * (open + 1)) {
        return std::string(literal.substr(open + 1, literal.size() - 2 * (open + 1)));
    }
    const bool isTriple = literal.size() >= 6 && literal[1] == literal[0] && literal[2] == literal[0];
    literal = literal.substr(isTriple ? 3 : 1, literal.size() - (isTriple ? 6 : 2));
    return before == 'r' || before == '@' ? std::string(literal) : backslashUnescaped(literal);
}

} // namespace

size_t Source::closing(size_t open) const {
    const std::array<char, 3> pair{code[open], code[open] == '(' ? ')' : code[open] == '[' ? ']' : '}', '\0'};
    size_t at = open;
    for (size_t depth = 1; depth > 0 && at < code.size();) {
        at += 1 + std::strcspn(code.c_str() + at + 1, pair.data());
        depth = code[at] == pair[0] ? depth + 1 : depth - 1;
    }
    // Each level of nesting searches the same bytes again.
    bytesSearched_ += at - open;
    if (bytesSearched_ > 16 * code.size() + 64 * limits::mebibyte) {
        failAt(open, "brackets are left open, or nested more than {} levels deep", limits::nesting);
    }
    return at;
}

std::vector<Span> Source::arguments(size_t open, size_t close) const {
    std::vector<Span> spans;
    spans.reserve(4);
    for (size_t at = open + 1, start = at; at <= close; ++at) {
        if (at == close || code[at] == ',') {
            const size_t begin = skipSpace(code, start);
            if (begin < at || at != close) spans.push_back({begin, std::max(begin, skipSpaceBack(code, at))});
            start = at + 1;
        } else if (code[at] == '(' || code[at] == '[' || code[at] == '{') {
            at = std::min(closing(at), close - 1);
        }
    }
    return spans;
}

size_t Source::stringEnd(size_t quote) const { return std::min(code.find('"', quote + 1), code.size() - 1) + 1; }

std::optional<std::string> Source::takeLiterals(Span& span) const {
    std::optional<std::string> value;
    for (size_t at = skipSpace(code, span.begin);;) {
        const size_t quote = wordEnd(code, at); // after a prefix such as u8 or r
        if (quote >= span.end || quote - at > 3 || code[quote] != '"') return value;
        const size_t end = stringEnd(quote);
        value = value.value_or("") + valueOfLiteral(text, {quote, end});
        span.begin = at = std::min(skipSpace(code, end), span.end);
        if (charAt(code, at) == '+') at = skipSpace(code, at + 1);
    }
}

std::string Source::withoutComments(Span span) const {
    std::string result(span.of(code));
    for (size_t i = 0; i < result.size(); ++i) {
        if (result[i] == filler || result[i] == '"' || result[i] == '\'') result[i] = text[span.begin + i];
    }
    return result;
}

} // namespace repogate
