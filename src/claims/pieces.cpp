#include "claims/pieces.h"

#include "formats/markdown.h"

#include <utility>

namespace repogate {
namespace {

// Bounds the search for a closer, so that a cell of openers takes linear time.
constexpr size_t longestGroup = 4096;

// Just past the backticks, quotes or brackets that open at `at`; `at` itself when they do not close.
size_t groupEnd(std::string_view text, size_t at) {
    text = text.substr(0, at + longestGroup);
    const char open = text[at];
    if (open == '`') return codeSpanAt(text, at).end;
    if (open == '"') return text.find('"', at + 1) == npos ? at : text.find('"', at + 1) + 1;
    const char close = open == '(' ? ')' : open == '[' ? ']' : '}';
    size_t depth = 0;
    for (size_t end = at; end < text.size(); ++end) {
        if (text[end] == '`') end = std::max(end + 1, codeSpanAt(text, end).end) - 1;
        if (text[end] == open) ++depth;
        if (text[end] == close && --depth == 0) return end + 1;
    }
    return at;
}

size_t separatorLength(std::string_view rest) {
    if (contains(",;\n", rest[0])) return 1;
    if (rest.starts_with(" + ") || rest.starts_with(" \xC2\xB7")) return 3;
    if (rest[0] != '<' || !equalIgnoringCase(rest.substr(0, 3), "<br")) return 0;
    return rest.substr(0, 6).find('>') + 1;
}

std::string_view withoutDecoration(std::string_view word) {
    while (word.size() > 1 && contains(".:!?", word.back()) && !word.ends_with("..")) word.remove_suffix(1);
    while (word.size() > 2 && word.front() == word.back() && contains("*_'", word.front()) && !word.starts_with("__"))
        word = word.substr(1, word.size() - 2);
    if (word.starts_with("**") && !word.starts_with("**/")) word.remove_prefix(2);
    if (word.ends_with("**") && !word.ends_with("/**")) word.remove_suffix(2);
    return word;
}

size_t plainWordEnd(std::string_view text, size_t at) {
    for (++at; at < text.size() && !isSpace(text[at]) && text[at] != '`'; ++at) {
        if (text[at] == '(' && charAt(text, at + 1) != ')') break;
        if (contains("[{", text[at])) at = std::max(at + 1, groupEnd(text, at)) - 1;
    }
    return at;
}

} // namespace

Views splitSegments(std::string_view cell) {
    Views segments;
    size_t start = 0;
    for (size_t at = 0; at <= cell.size();) {
        const size_t separator = at == cell.size() ? 1 : isAlnum(cell[at]) ? 0 : separatorLength(cell.substr(at));
        if (separator > 0) {
            if (const std::string_view segment = trimmed(Span{start, at}.of(cell)); !segment.empty())
                segments.push_back(segment);
            start = at += separator;
        } else {
            at = !isAlnum(cell[at]) && contains("`\"([{", cell[at]) ? std::max(at + 1, groupEnd(cell, at)) : at + 1;
        }
    }
    return segments;
}

std::vector<Piece> splitPieces(std::string_view segment) {
    std::vector<Piece> pieces;
    size_t words = 0;
    const auto add = [&](Piece piece) {
        if (!piece.isMarked && (!anyOf(piece.text, isAlnum) || piece.text == "and")) return;
        ++words;
        pieces.push_back(piece);
    };
    for (size_t at = 0; at < segment.size();) {
        const char c = segment[at];
        size_t end = contains("`\"([", c) ? groupEnd(segment, at) : at;
        const std::string_view inner = end > at ? trimmed(Span{at + 1, end - 1}.of(segment)) : "";
        if (end > at && c == '`') {
            add({.text = insideCodeSpan(segment, {at, end}).of(segment), .isMarked = true});
        } else if (end > at && c == '"') {
            add({.text = inner, .isMarked = true});
        } else if (end > at && c == '[' && charAt(segment, end) == '(' && groupEnd(segment, end) > end) {
            const size_t open = std::exchange(end, groupEnd(segment, end));
            const std::string_view target = trimmed(Span{open + 1, end - 1}.of(segment));
            add({.text = trimmed(target.substr(0, target.find(" \"")), "<>"),
                 .within = inner,
                 .isMarked = true,
                 .isLink = true});
        } else if (end > at && c == '(' && !pieces.empty() && pieces.back().within.empty()) {
            pieces.back().within = inner;
        } else if (contains("`\"()[] \t", c)) {
            end = at + 1;
        } else {
            end = plainWordEnd(segment, at);
            const std::string_view word = Span{at, end}.of(segment);
            add({.text = withoutDecoration(word.ends_with("()") ? word : trimmed(word, "),;"))});
        }
        at = skipSpace(segment, end);
    }
    const bool hasNoProse = allOf(pieces, [](const Piece& piece) { return piece.isMarked; });
    for (Piece& piece : pieces) piece.standsAlone = words == 1 || hasNoProse;
    return pieces;
}

} // namespace repogate
