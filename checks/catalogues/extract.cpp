#include "checks/catalogues/extract.h"

#include "checks/catalogues/placeholders.h"

namespace repogate {
namespace {

const std::vector<Keyword>& usualKeywords() {
    static const std::vector<Keyword> keywords = [] {
        std::vector<Keyword> parsed;
        for (const std::string_view specification :
             {"_", "N_", "gettext", "gettext_noop", "dgettext:2", "dcgettext:2", "ngettext:1,2", "dngettext:2,3",
              "dcngettext:2,3", "pgettext:1c,2", "dpgettext:2c,3", "npgettext:1c,2,3", "dnpgettext:2c,3,4"}) {
            parsed.push_back(parseKeyword(specification));
        }
        return parsed;
    }();
    return keywords;
}

// Calls `visit(open, close)` with the brackets of each call to the function.
template <typename Visit>
void forEachCall(const Source& source, std::string_view name, Visit visit) {
    for (size_t at = findWord(source.code, name); at != npos; at = findWord(source.code, name, at + 1)) {
        const size_t open = skipSpace(source.code, at + name.size());
        if (charAt(source.code, open) == '(') visit(open, source.closing(open));
    }
}

// Each run of joined literals. Those in other calls count only when `entersCalls`.
std::vector<Extracted::Message> literalsIn(const Source& source, Span span, bool entersCalls) {
    std::vector<Extracted::Message> literals;
    const bool hasCharacterLiterals = source.language.hasPreprocessor || source.language.name == "java";
    for (size_t at = span.begin; at < span.end; ++at) {
        const char c = source.code[at];
        if (!entersCalls &&
            (c == '[' || (c == '(' && isWordChar(charAt(source.code, skipSpaceBack(source.code, at) - 1)))))
            at = source.closing(at);
        if (c != '"') continue;
        Span rest{at, span.end};
        std::string text = source.takeLiterals(rest).value_or("");
        // "%" PRIu64 " bytes" is the message "%<PRIu64> bytes".
        while (rest.of(source.code).starts_with("PRI")) {
            const size_t end = wordEnd(source.code, rest.begin);
            text += formatted("<{}>", Span{rest.begin, end}.of(source.code));
            rest.begin = std::min(skipSpace(source.code, end), rest.end);
            text += source.takeLiterals(rest).value_or("");
        }
        if (!hasCharacterLiterals || source.text[at] != '\'') literals.push_back({.id = std::move(text), .offset = at});
        at = std::max(at + 1, rest.begin) - 1;
    }
    return literals;
}

void extractCall(const Source& source, const Keyword& keyword, const std::vector<Span>& arguments,
                 Extracted& extracted) {
    if (arguments.size() < std::max({keyword.message, keyword.plural, keyword.context})) return;
    const auto firstLiteral = [&](size_t position) -> std::optional<std::string> {
        const auto literals =
            position == 0 ? std::vector<Extracted::Message>{} : literalsIn(source, arguments[position - 1], false);
        return literals.empty() ? std::nullopt : std::optional(literals[0].id);
    };
    const auto context = firstLiteral(keyword.context);
    const auto plural = firstLiteral(keyword.plural);
    if ((keyword.context != 0 && !context) || (keyword.plural != 0 && !plural)) return;
    for (Extracted::Message& message : literalsIn(source, arguments[keyword.message - 1], false)) {
        if (!message.id.empty()) extracted.messages.push_back({context, std::move(message.id), plural, message.offset});
    }
}

} // namespace

Extracted extractMessages(const Source& source, const std::vector<Keyword>& keywords, const Strings& sinks) {
    Extracted extracted;
    std::vector<bool> isInKeywordCall(sinks.empty() ? 0 : source.code.size() + 1);
    for (const Keyword& keyword : keywords.empty() ? usualKeywords() : keywords) {
        forEachCall(source, keyword.name, [&](size_t open, size_t close) {
            extractCall(source, keyword, source.arguments(open, close), extracted);
            for (size_t at = open; at < close && !sinks.empty(); ++at) isInKeywordCall[at] = true;
        });
    }
    for (const std::string& sink : sinks) {
        forEachCall(source, sink, [&](size_t open, size_t close) {
            for (Extracted::Message& literal : literalsIn(source, {open + 1, close}, true)) {
                if (!isInKeywordCall[literal.offset] && hasWords(literal.id))
                    extracted.untranslated.push_back({sink, std::move(literal.id), {}, literal.offset});
            }
        });
    }
    return extracted;
}

} // namespace repogate
