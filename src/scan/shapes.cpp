// The five shapes that declarations have.
#include "scan/declaration.h"

#include <array>

namespace repogate {
namespace {

using Role = DeclarationForm::Role;
// Bounds each look around a word, so that a file of near misses takes linear time.
constexpr size_t longestHeader = 16384;

bool takeBracedBody(const Source& source, size_t from, Declaration& declaration) {
    const size_t open = skipSpace(source.code, from);
    if (charAt(source.code, open) != '{') return false;
    const size_t close = source.closing(open);
    declaration.body = {open + 1, close};
    declaration.whole.end = std::min(close + 1, source.code.size());
    return true;
}

// The first of some characters that is outside any brackets, or npos.
size_t findOutsideBrackets(const Source& source, size_t from, std::string_view characters) {
    for (size_t at = from, steps = 0; at < source.code.size() && steps < longestHeader; ++at, ++steps) {
        if (contains(characters, source.code[at])) return at;
        if (contains("([{", source.code[at])) at = source.closing(at);
    }
    return npos;
}

// Back to the end of the previous statement, over any attributes and modifiers.
size_t startOfAttributes(std::string_view code, size_t at) {
    size_t start = at;
    for (size_t depth = 0; start > 0 && at - start < longestHeader; --start) {
        const char c = code[start - 1];
        if (depth == 0 && contains(";{}", c)) break;
        if (c == ')' || c == ']') ++depth;
        if ((c == '(' || c == '[') && depth > 0) --depth;
    }
    return skipSpace(code, start);
}

size_t startOfDecorators(std::string_view code, size_t at) {
    size_t start = lineStart(code, at);
    ptrdiff_t depth = 0;
    for (size_t end = start; end > 0 && at - end < 16 * longestHeader;) {
        const size_t begin = lineStart(code, end - 1);
        const std::string_view line = trimmed(Span{begin, end}.of(code));
        for (const char c : line) depth += contains(")]}", c) ? 1 : contains("([{", c) ? -1 : 0;
        if (depth <= 0 && line.starts_with('@')) start = begin;
        if (depth <= 0 && !line.empty() && !line.starts_with('@')) break;
        end = begin;
    }
    return skipSpace(code, start);
}

bool takeIndentedBody(const Source& source, size_t from, Declaration& declaration) {
    const std::string_view code = source.code;
    const size_t colon = findOutsideBrackets(source, from, ":\n");
    if (charAt(code, colon) != ':') return false;
    const size_t start = lineStart(code, declaration.at);
    const size_t indent = skipSpace(code, start) - start;
    size_t end = colon;
    for (size_t next = colon; next < code.size();) {
        end = code.find_first_of("\n([{", next);
        while (end != npos && code[end] != '\n') end = code.find_first_of("\n([{", source.closing(end));
        end = std::min(end, code.size());
        next = skipSpace(code, end);
        if (next - lineStart(code, next) <= indent && code[skipSpaceBack(code, end) - 1] != '\\') break;
    }
    declaration.body = {colon + 1, std::max(end, colon + 1)};
    declaration.whole.end = declaration.body.end;
    return true;
}

// Fills in the name and the suite. What is left of the arguments becomes marks.
bool takeArguments(const Source& source, std::vector<Span>& arguments, Declaration& declaration) {
    const Strings& roles = declaration.form->arguments;
    if (arguments.size() < roles.size()) return false;
    for (size_t i = 0; i < roles.size(); ++i) {
        const std::string_view written = arguments[i].of(source.code);
        if (roles[i] == "title") {
            Span rest = arguments[i];
            const auto title = source.takeLiterals(rest);
            const bool isDecorated = charAt(source.code, rest.begin) == '*';
            declaration.hasComputedName = !title || (rest.size() > 0 && !isDecorated);
            declaration.name = declaration.form->prefix + title.value_or(source.withoutComments(arguments[i]));
            if (title && declaration.hasComputedName) declaration.name += "${}";
            if (isDecorated) declaration.marks += source.withoutComments(rest);
        } else if (roles[i] != "_") {
            if (!allOf(written, isWordChar) || (written.empty() && declaration.role() != Role::Instance)) return false;
            (roles[i] == "suite" ? declaration.suite : declaration.name) = written;
        }
    }
    arguments.erase(arguments.begin(), arguments.begin() + static_cast<ptrdiff_t>(roles.size()));
    return true;
}

// TEST(suite, name) { ... }
bool readMacro(const Source& source, Span word, Declaration& declaration) {
    const size_t open = skipSpace(source.code, word.end);
    declaration.whole.end = word.end;
    if (charAt(source.code, open) != '(') return declaration.role() == Role::GroupEnd;
    const size_t close = source.closing(open);
    std::vector<Span> arguments = source.arguments(open, close);
    if (!takeArguments(source, arguments, declaration)) return false;
    for (const Span argument : arguments) declaration.marks.append(source.withoutComments(argument)).append(1, '\n');
    declaration.whole.end = std::min(close + 1, source.code.size());
    if (declaration.role() > Role::Group || takeBracedBody(source, close + 1, declaration)) return true;
    // Words such as `try`, or another branch's declaration, may stand before the body.
    const size_t brace = findOutsideBrackets(source, close + 1, "{;}");
    const bool followsWord = isAlpha(charAt(source.code, skipSpace(source.code, close + 1)));
    return followsWord && brace != npos && takeBracedBody(source, brace, declaration);
}

// Past `.skip`, `.each(table)` and the like, to the bracket of the call itself. npos on anything else.
size_t skipModifiers(const Source& source, size_t at, const Framework& framework) {
    const std::string_view code = source.code;
    for (at = skipSpace(code, at); charAt(code, at) == '.';) {
        const size_t end = wordEnd(code, at + 1);
        if (!isAmong(Span{at + 1, end}.of(code), framework.modifiers)) return npos;
        at = skipSpace(code, end);
        if (charAt(code, at) == '<') at = std::min(findOutsideBrackets(source, at, "(;\""), code.size());
        if (charAt(code, at) == '"') at = skipSpace(code, source.stringEnd(at));
        const size_t after = charAt(code, at) == '(' ? source.closing(at) + 1 : npos;
        if (after < code.size() && (code[after] == '(' || code[after] == '.')) at = after;
    }
    return charAt(code, at) == '(' ? at : npos;
}

bool takeCallbackBody(const Source& source, Span function, Declaration& declaration) {
    size_t at = findOutsideBrackets(source, function.begin, "{=,)");
    if (at >= function.end || at == function.begin) return false;
    if (source.code[at] == '=') at = skipSpace(source.code, at + 2);
    const bool isBlock = charAt(source.code, at) == '{';
    declaration.body = isBlock ? Span{at + 1, source.closing(at)} : Span{std::min(at, function.end), function.end};
    return true;
}

// it.skip("title", () => { ... })
bool readCallback(const Source& source, Span word, Declaration& declaration) {
    const std::string_view code = source.code;
    const Framework& framework = declaration.framework();
    const size_t before = skipSpaceBack(code, word.begin);
    const bool followsDot = charAt(code, before - 1) == '.';
    const size_t previousEnd = followsDot ? before - 1 : before;
    const std::string_view previous = Span{wordStart(code, previousEnd), previousEnd}.of(code);
    if (declaration.form->followsDot ? !followsDot : followsDot && !isAmong(previous, framework.receivers))
        return false;
    const size_t open = skipModifiers(source, word.end, framework);
    if (open == npos || previous == "function") return false;

    const size_t close = source.closing(open);
    std::vector<Span> arguments = source.arguments(open, close);
    const bool startsWithText = !arguments.empty() && charAt(code, arguments[0].begin) == '"';
    if (!takeArguments(source, arguments, declaration)) return false;
    declaration.whole.end = std::min(close + 1, code.size());
    if (skipSpace(code, word.end) != open || contains("fx", code[word.begin]))
        declaration.marks = source.withoutComments({word.begin, open});

    bool hasFunction = false;
    declaration.hasBody = false;
    for (const Span argument : arguments) {
        if (charAt(code, argument.begin) == '{') {
            declaration.marks.append(1, '\n').append(source.withoutComments(argument));
        } else if (!hasFunction && !isDigit(charAt(code, argument.begin)) && charAt(code, argument.begin) != '"') {
            declaration.body = argument;
            declaration.hasBody = true;
            hasFunction = takeCallbackBody(source, argument, declaration);
        }
    }
    return startsWithText || hasFunction || (declaration.role() == Role::Subtest && declaration.hasBody);
}

// def test_name(...):   or   func TestName(t *testing.T) { ... }
bool readDefinition(const Source& source, Span word, Declaration& declaration) {
    const DeclarationForm& form = *declaration.form;
    const std::string_view code = source.code;
    Regex::Groups groups;
    if (charAt(code, word.begin - 1) == '.' || !form.match ||
        !form.match->matchAt(code.substr(0, word.begin + longestHeader), word.begin, groups)) {
        return false;
    }
    const auto group = [&](std::string_view name) {
        const size_t index = form.match->groupNamed(name);
        return std::string(index == 0 ? "" : groups[index]);
    };
    declaration.name = group("name");
    if (groups.size() > 2) {
        declaration.suite = group("suite");
        declaration.bases = replaced(group("bases"), "\n", " ");
    }
    const size_t end = word.begin + groups[0].size();
    if (!(source.language.isIndented ? takeIndentedBody(source, end, declaration)
                                     : takeBracedBody(source, end, declaration)))
        return false;

    if (source.language.isIndented) {
        declaration.whole.begin = startOfDecorators(code, word.begin);
        declaration.marks = source.withoutComments(
            {declaration.whole.begin, std::max(declaration.whole.begin, lineStart(code, word.begin))});
    } else if (form.role == Role::Group) {
        declaration.whole.begin = startOfAttributes(code, word.begin);
        declaration.marks = source.withoutComments({declaration.whole.begin, word.begin});
        declaration.marks.erase(0, declaration.marks.find_first_of("@#["));
    }
    return true;
}

bool isAttributeName(std::string_view code, Span word) {
    size_t start = word.begin;
    while (start > 0 && (isWordChar(code[start - 1]) || contains(".:", code[start - 1]))) --start;
    if (charAt(code, start - 1) == '@') return true;
    const size_t before = skipSpaceBack(code, start);
    if (!contains("](,", charAt(code, skipSpace(code, word.end)))) return false;
    if (charAt(code, before - 1) == ',') return code[skipSpace(code, lineStart(code, start))] == '[';
    const size_t outside = before == 0 ? 0 : skipSpaceBack(code, before - 1);
    return charAt(code, before - 1) == '[' && (outside == 0 || contains("#;{}]", code[outside - 1]));
}

// @Test void name() { ... }   or   #[test] fn name() { ... }
bool readAttributed(const Source& source, Span word, Declaration& declaration) {
    const std::string_view code = source.code;
    if (!isAttributeName(code, word)) return false;
    declaration.whole.begin = startOfAttributes(code, word.begin);
    size_t attributesEnd = declaration.whole.begin;
    size_t open = findOutsideBrackets(source, attributesEnd, "@[(;{}");
    for (; charAt(code, open) == '@' || charAt(code, open) == '[';
         open = findOutsideBrackets(source, attributesEnd, "@[(;{}")) {
        size_t end = open + 1;
        while (code[open] == '@' && (isWordChar(charAt(code, end)) || charAt(code, end) == '.')) ++end;
        const size_t bracket = code[open] == '[' ? open : charAt(code, end) == '(' ? end : npos;
        attributesEnd = std::min(code.size(), bracket == npos ? end : source.closing(bracket) + 1);
    }
    if (charAt(code, open) != '(') return false;

    size_t nameEnd = skipSpaceBack(code, open);
    if (charAt(code, nameEnd - 1) == '>') nameEnd = std::min(code.find('<', attributesEnd), nameEnd);
    const bool isQuoted = nameEnd > 1 && code[nameEnd - 1] == '"'; // Kotlin's `name with spaces`
    declaration.at = isQuoted ? code.rfind('"', nameEnd - 2) + 1 : wordStart(code, nameEnd);
    declaration.name = Span{declaration.at, isQuoted ? nameEnd - 1 : nameEnd}.of(source.text);
    if (declaration.name.empty() || charAt(code, declaration.at - 1) == '$') return false;
    declaration.marks = source.withoutComments({declaration.whole.begin, attributesEnd});
    if (containsWord(Span{attributesEnd, open}.of(code), "private")) declaration.marks += "\nprivate";

    const size_t start = findOutsideBrackets(source, open, "{=;");
    if (charAt(code, start) != '=') return start != npos && takeBracedBody(source, start, declaration);
    const size_t expression = std::min(start + 2, code.size());
    declaration.body = {expression,
                        std::min(findOutsideBrackets(source, skipSpace(code, expression), ";\n"), code.size())};
    declaration.whole.end = declaration.body.end;
    return true;
}

std::vector<Span> tclWords(const Source& source, size_t at, size_t& end) {
    constexpr size_t mostWords = 64;
    const std::string_view code = source.code;
    std::vector<Span> words;
    for (end = at; words.size() < mostWords;) {
        at = std::min(code.find_first_not_of(" \t\r", end), code.size());
        if (at == code.size() || contains("\n;}", code[at])) break;
        if (code[at] == '{' || code[at] == '"') {
            const size_t close = code[at] == '{' ? source.closing(at) : std::min(code.find('"', at + 1), code.size());
            words.push_back({at + 1, close});
            end = std::min(close + 1, code.size());
        } else {
            end = std::max(at + 1, std::min(findOutsideBrackets(source, at, " \t\r\n;}"), code.size()));
            words.push_back({at, end});
        }
    }
    return words;
}

// test name description -constraints c -body { ... }   or   test name description ?constraints? body result
bool readTclCommand(const Source& source, Span word, Declaration& declaration) {
    const std::string_view code = source.code;
    const size_t near = word.begin - std::min<size_t>(word.begin, 200);
    const std::string_view lead =
        trimmed(Span{near + lineStart(code.substr(near), word.begin - near), word.begin}.of(code));
    if (!isAmong(lead, Views{"", "tcltest::", "::tcltest::"}) && !lead.ends_with('{')) return false;
    const std::vector<Span> words = tclWords(source, word.end, declaration.whole.end);
    if (words.size() < 3 || !isSpace(charAt(code, word.end))) return false;
    declaration.name = words[0].of(source.text);
    declaration.hasComputedName = contains(declaration.name, '$');
    declaration.test.editMore().titles.emplace_back(trimmed(words[1].of(source.text)));
    if (!trimmed(words[2].of(code)).starts_with('-')) {
        if (words.size() > 4) declaration.marks = trimmed(words[2].of(code));
        declaration.body = words[words.size() > 4 ? 3 : 2];
        return true;
    }
    // All the options may come in one pair of braces, which then stands for the body.
    declaration.body = words.size() == 3 ? words[2] : Span{};
    for (size_t i = 2; i + 1 < words.size(); i += 2) {
        if (words[i].of(code) == "-constraints") declaration.marks = trimmed(words[i + 1].of(code));
        if (words[i].of(code) == "-body") declaration.body = words[i + 1];
    }
    return true;
}

} // namespace

std::optional<Declaration> readDeclaration(const Source& source, const DeclarationForm& form, Span word) {
    constexpr std::array readers{readMacro, readCallback, readDefinition, readAttributed, readTclCommand};
    std::optional<Declaration> declaration(std::in_place);
    declaration->form = &form;
    declaration->at = word.begin;
    declaration->whole = word;
    if (!readers[static_cast<size_t>(form.shape)](source, word, *declaration)) declaration.reset();
    return declaration;
}

size_t innermostAt(const Declarations& declarations, size_t offset) {
    const auto startsBefore = [&](const Declaration& declaration) { return declaration.whole.begin <= offset; };
    size_t index = static_cast<size_t>(std::partition_point(declarations.begin(), declarations.end(), startsBefore) -
                                       declarations.begin()) -
                   1;
    while (index != npos && !declarations[index].whole.holds(offset)) index = declarations[index].parent;
    return index;
}

} // namespace repogate
