#include "scan/lexer.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/paths.h"
#include "catalogue/catalogue.h"

#include <cstring>

namespace repogate {
namespace {

using Token = Language::Token;
using TokenForm = Token::Form;

Token loadToken(const Node& node) {
    const Views forms{"",         "continued", "command", "word",     "character", "cpp-raw",
                      "rust-raw", "verbatim",  "regex",   "template", "escape"};
    Token token{.form =
                    static_cast<TokenForm>(std::find(forms.begin(), forms.end(), node["form"].text) - forms.begin()),
                .isComment = node.find("comment") != nullptr,
                .isRaw = node.find("raw") != nullptr,
                .isMultiline = node.find("multiline") != nullptr,
                .nests = node.find("nests") != nullptr,
                .documents = node.find("documents") != nullptr};
    token.open = node[token.isComment ? "comment" : "string"].text;
    token.close = node.find("close") != nullptr || token.isComment ? node["close"].text : token.open;
    return token;
}

struct LanguageTable {
    std::vector<Language> languages;
    StringMap<size_t> byExtension;

    LanguageTable() {
        for (const Node& entry : catalogue("languages.yaml").items) {
            for (const Node& extension : entry["extensions"].items) byExtension[extension.text] = languages.size();
            Language& language =
                languages.emplace_back(Language{.name = entry.key,
                                                .hasPreprocessor = entry.find("preprocessor") != nullptr,
                                                .isIndented = entry.find("indented") != nullptr});
            for (const Node& token : entry["tokens"].items) {
                const char first = language.tokens.emplace_back(loadToken(token)).open[0];
                if (!contains(language.firstCharacters, first)) language.firstCharacters += first;
            }
        }
    }
};

const LanguageTable& languageTable() {
    static const LanguageTable table;
    return table;
}

// Each of these returns the end of the token that starts at `at`, or 0 when none does.

size_t pastText(std::string_view text, std::string_view close, size_t from) {
    const size_t found = findText(text, close, from);
    return found == npos ? text.size() : found + close.size();
}

size_t endOfComment(std::string_view text, size_t at, const Token& token) {
    if (token.form == TokenForm::Word && at > 0 && !isSpace(text[at - 1])) return 0;
    if (token.form == TokenForm::Command) {
        size_t before = at;
        while (before > 0 && contains(" \t", text[before - 1])) --before;
        if (before > 0 && !contains("\n;", text[before - 1])) return 0;
    }
    if (token.close.empty()) {
        size_t end = lineEnd(text, at);
        const bool mayContinue = token.form == TokenForm::Continued || token.form == TokenForm::Command;
        while (mayContinue && end < text.size() && text[end - (text[end - 1] == '\r' ? 2 : 1)] == '\\')
            end = lineEnd(text, end + 1);
        return end;
    }
    if (!token.nests) return pastText(text, token.close, at + token.open.size());
    for (size_t depth = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool opens = rest.starts_with(token.open);
        const bool closes = rest.starts_with(token.close);
        at += opens || closes ? 2 : 1;
        if (opens) ++depth;
        if (closes && --depth == 0) return at;
    }
    return text.size();
}

size_t endOfQuoted(std::string_view text, size_t at, const Token& token) {
    for (at += token.open.size(); at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\\' && !token.isRaw) {
            at += text.substr(at + 1, 2) == "\r\n" ? 2 : 1;
        } else if (c == token.close[0] && text.substr(at).starts_with(token.close)) {
            if (token.form != TokenForm::Verbatim || charAt(text, at + 1) != '"') return at + token.close.size();
            ++at;
        } else if (c == '\n' && !token.isMultiline) {
            // An apostrophe in markup or in an #error line must not swallow what follows.
            return 0;
        }
    }
    return token.isMultiline ? text.size() : 0;
}

// One character or one escape: not a digit separator (1'000), nor a Rust lifetime ('a).
size_t endOfCharacter(std::string_view text, size_t at) {
    constexpr size_t longestEscape = 12;
    if (at > 0 && isDigit(text[at - 1]) && charAt(text, at - 2) != 'u') return 0;
    size_t end = at + 2;
    if (charAt(text, at + 1) == '\\') {
        for (++end; end < std::min(text.size(), at + longestEscape) && text[end] != '\'';) ++end;
    }
    while (end < text.size() && !isAscii(text[end])) ++end;
    return charAt(text, end) == '\'' ? end + 1 : 0;
}

size_t endOfCppRaw(std::string_view text, size_t at) {
    constexpr size_t longestDelimiter = 17;
    if (charAt(text, at - 1) != 'R') return 0;
    const size_t start = wordStart(text, at);
    const size_t delimiter = text.substr(at + 1, longestDelimiter).find('(');
    if (delimiter == npos || !isAmong(text.substr(start, at - start), Views{"R", "LR", "uR", "UR", "u8R"})) return 0;
    return pastText(text, formatted("){}\"", text.substr(at + 1, delimiter)), at + delimiter + 2);
}

size_t endOfRustRaw(std::string_view text, size_t at) {
    size_t hashes = 0;
    while (charAt(text, at - hashes - 1) == '#') ++hashes;
    if (charAt(text, at - hashes - 1) != 'r') return 0;
    return pastText(text, std::string(1, '"').append(hashes, '#'), at + 1);
}

// A slash starts a regex only where a value may start. `code` is masked up to `at`.
size_t endOfRegex(std::string_view code, size_t at) {
    constexpr size_t longestRegex = 4096;
    const size_t before = skipSpaceBack(code, at);
    const bool followsKeyword =
        isAmong(Span{wordStart(code, before), before}.of(code), Views{"return", "typeof", "case"});
    const bool followsArrow = code.substr(0, before).ends_with("=>");
    if (before > 0 && !contains("(,=:[!&|?{;+-*%~^", code[before - 1]) && !followsKeyword && !followsArrow) return 0;
    bool inClass = false;
    for (size_t end = at + 1; end < std::min(code.size(), at + longestRegex) && code[end] != '\n'; ++end) {
        if (code[end] == '/' && !inClass) return end + 1;
        if (code[end] == '[' || code[end] == ']') inClass = code[end] == '[';
        if (code[end] == '\\') ++end;
    }
    return 0;
}

// `${...}` may hold braces and further templates.
size_t endOfTemplate(std::string_view text, size_t at) {
    std::string open = "`";
    for (++at; at < text.size(); ++at) {
        const char c = text[at];
        const bool inText = open.back() == '`';
        if (c == '\\') {
            ++at;
        } else if (c == (inText ? '`' : '}')) {
            open.pop_back();
            if (open.empty()) return at + 1;
        } else if (inText ? c == '{' && text[at - 1] == '$' && charAt(text, at - 2) != '\\' : c == '{' || c == '`') {
            open += c;
        } else if (!inText && (c == '"' || c == '\'')) {
            at = std::max(at + 1, endOfQuoted(text, at, {{c}, {c}})) - 1;
        }
    }
    return text.size();
}

size_t endOfToken(const Source& source, size_t at, const Token& token) {
    const std::string_view text = source.text;
    if (token.isComment) return endOfComment(text, at, token);
    switch (token.form) {
    case TokenForm::Character: return endOfCharacter(text, at);
    case TokenForm::CppRaw: return endOfCppRaw(text, at);
    case TokenForm::RustRaw: return endOfRustRaw(text, at);
    case TokenForm::Regex: return endOfRegex(source.code, at);
    case TokenForm::Template: return endOfTemplate(text, at);
    case TokenForm::Escape: return std::min(text.size(), at + (text.substr(at + 1, 2) == "\r\n" ? 3 : 2));
    case TokenForm::Verbatim:
        return charAt(text, at - 1) == '@' || text.substr(0, at).ends_with("@$") ? endOfQuoted(text, at, token) : 0;
    default: return endOfQuoted(text, at, token);
    }
}

void mask(Source& source, Span span, const Token& token) {
    char* const first = source.code.data() + span.begin;
    if (token.isComment || token.documents) source.comments.push_back(span);
    if (token.isComment && token.close.empty()) {
        std::memset(first, ' ', span.size());
    } else if (token.isComment) {
        std::replace_if(
            first, first + span.size(), [](char c) { return c != '\n'; }, ' ');
    } else if (token.form == TokenForm::Escape) {
        std::memset(first, isSpace(charAt(source.text, span.begin + 1)) ? ' ' : Source::filler, span.size());
    } else {
        std::memset(first, Source::filler, span.size());
        first[0] = first[span.size() - 1] = '"';
    }
}

} // namespace

const std::vector<Language>& allLanguages() { return languageTable().languages; }

const Language* languageOf(std::string_view path) {
    const auto found = languageTable().byExtension.find(extensionOf(path));
    return found == languageTable().byExtension.end() ? nullptr : &allLanguages()[found->second];
}

Source::Source(std::string_view sourceText, const Language& sourceLanguage)
    : text(sourceText), language(sourceLanguage), code(sourceText) {
    const auto nextCandidate = [&](size_t from) {
        return from + std::strcspn(code.c_str() + from, language.firstCharacters.c_str());
    };
    for (size_t at = nextCandidate(0); at < code.size();) {
        size_t end = 0;
        for (const Token& token : language.tokens) {
            if (text[at] != token.open[0] || !text.substr(at).starts_with(token.open)) continue;
            end = endOfToken(*this, at, token);
            if (end == 0) continue;
            mask(*this, {at, end}, token);
            break;
        }
        if (end == 0 && code[at] == '"') code[at] = '\'';
        at = nextCandidate(std::max(end, at + 1));
    }
}

} // namespace repogate
