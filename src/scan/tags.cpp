// Comments that say which requirements a test verifies.
#include "catalogue/catalogue.h"
#include "scan/declaration.h"
#include "scan/scanner.h"

namespace repogate {
namespace {

// The IDs that follow the keyword, up to the first word of prose: what comes after that is a mere mention.
std::string listedIds(std::string_view rest) {
    Views ids;
    for (const std::string_view word : splitWords(rest)) {
        const bool isLikeId =
            anyOf(word, isDigit) || (!anyOf(word, isLower) && word.find_first_of("-_") != npos && anyOf(word, isUpper));
        if (!isLikeId && word != "and" && anyOf(word, isAlpha)) break;
        ids.push_back(word);
    }
    return joined(ids, " ");
}

// Whether the comments from `from` run up to `to` with no blank line, and are not a test that was commented out.
bool leadsDirectlyTo(std::string_view text, size_t from, size_t to, bool mayHaveBlankLines) {
    for (size_t start = lineEnd(text, from) + 1; start < to;) {
        const size_t end = lineEnd(text, start);
        if (end >= to) break;
        const std::string_view line = trimmed(Span{start, end}.of(text));
        const bool isCode = line.ends_with('{') || line.ends_with('}') || line.ends_with(");") || line.ends_with("):");
        if (isCode || (line.empty() && !mayHaveBlankLines)) return false;
        start = end + 1;
    }
    return true;
}

void attachTag(const Source& source, Span comment, size_t at, const std::string& ids, Declarations& declarations) {
    const std::string_view code = source.code;
    const size_t nextCode = skipSpace(code, comment.end);
    const size_t below = innermostAt(declarations, nextCode);
    const size_t around = innermostAt(declarations, comment.begin);
    const size_t codeBefore = skipSpaceBack(code, comment.begin);
    const bool isComment = code[comment.begin] == ' ';
    const bool standsAbove = isComment && below != npos && declarations[below].whole.begin == nextCode &&
                             (codeBefore == 0 || contains(Span{codeBefore, comment.begin}.of(code), '\n'));
    if (standsAbove && leadsDirectlyTo(source.text, at, nextCode, false)) {
        declarations[below].test.editMore().tags.push_back(ids);
    } else if (around != npos) {
        // Among a class's tests, a stray comment belongs to none of them.
        const bool opensGroup = !isComment && codeBefore <= declarations[around].body.begin;
        const bool isAttribute = comment.begin < declarations[around].at;
        if (declarations[around].role() < DeclarationForm::Role::Group || opensGroup || isAttribute)
            declarations[around].test.editMore().tags.push_back(ids);
    } else if (codeBefore == 0 && leadsDirectlyTo(source.text, at, nextCode, true)) {
        for (Declaration& declaration : declarations) {
            if (declaration.parent == npos) declaration.test.editMore().tags.push_back(ids);
        }
    }
}

// Calls `visit(offset, ids)` for each keyword that IDs follow.
template <typename Visit>
void forEachTag(std::string_view text, Visit visit) {
    constexpr size_t longestList = 4096;
    static const Strings keywords = catalogue("vocabulary.yaml")["tags"].texts();
    for (const std::string& keyword : keywords) {
        for (size_t at = findText(text, keyword); at != npos; at = findText(text, keyword, at + 1)) {
            const std::string_view rest = text.substr(at, longestList);
            const std::string_view line = rest.substr(0, std::min(rest.find("*/"), lineEnd(rest, 0)));
            const std::string ids = listedIds(line.substr(keyword.ends_with(':') ? keyword.size() : wordEnd(line, 1)));
            if (!ids.empty() && !isWordChar(charAt(text, at - 1))) visit(at, ids);
        }
    }
}

} // namespace

void attachCommentTags(const Source& source, Declarations& declarations) {
    if (source.comments.empty()) return;
    forEachTag(source.text, [&](size_t at, const std::string& ids) {
        const auto comment = std::partition_point(source.comments.begin(), source.comments.end(),
                                                  [&](Span span) { return span.end <= at; });
        if (comment != source.comments.end() && comment->holds(at)) attachTag(source, *comment, at, ids, declarations);
    });
}

std::string taggedIds(std::string_view text) {
    std::string all;
    forEachTag(text, [&](size_t, const std::string& ids) { all.append(ids).append(1, '\n'); });
    return all;
}

} // namespace repogate
