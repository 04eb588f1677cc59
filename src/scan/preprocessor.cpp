#include "scan/preprocessor.h"

#include "base/format.h"

namespace repogate {
namespace {

std::vector<Preprocessor::Directive> findDirectives(std::string_view code) {
    std::vector<Preprocessor::Directive> directives;
    for (size_t hash = code.find('#'); hash != npos;) {
        size_t end = lineEnd(code, hash);
        if (trimmed(Span{lineStart(code, hash), hash}.of(code)).empty()) {
            while (end < code.size() && code[end - (code[end - 1] == '\r' ? 2 : 1)] == '\\')
                end = lineEnd(code, end + 1);
            const size_t name = std::min(skipSpace(code, hash + 1), end);
            const size_t nameEnd = wordEnd(code, name);
            const size_t argument = std::min(skipSpace(code, nameEnd), end);
            directives.push_back(
                {{hash, end}, Span{name, nameEnd}.of(code), {argument, std::max(argument, skipSpaceBack(code, end))}});
        }
        hash = code.find('#', end);
    }
    return directives;
}

// Nothing when only a compiler could tell.
std::optional<bool> evaluateCondition(std::string_view condition) {
    std::string bare;
    for (const char c : condition) {
        if (!isSpace(c) && c != '(' && c != ')') bare += c;
    }
    const bool isNever =
        bare == "0" || bare == "false" || bare == "!1" ||
        (!contains(bare, "||") && !contains(bare, '!') && bare.ends_with("&&0") && !contains(bare, '=')) ||
        (!contains(bare, "||") && bare.starts_with("0&&"));
    if (isNever) return false;
    if (bare == "1" || bare == "true" || bare == "!0" || bare.starts_with("1||")) return true;
    return std::nullopt;
}

struct Conditional {
    Preprocessor::Stretch outside;
    bool isSettled = false; // an earlier branch is certainly taken
    std::string undecided;  // an earlier branch that may be
};

Preprocessor::Stretch enterBranch(Conditional& conditional, std::optional<bool> holds, const std::string& spelling) {
    Preprocessor::Stretch stretch = conditional.outside;
    stretch.isDead = stretch.isDead || conditional.isSettled || holds == false;
    if (!holds) {
        stretch.condition = conditional.undecided = spelling;
    } else if (!conditional.undecided.empty()) {
        stretch.condition = formatted("#else of {}", conditional.undecided);
    }
    conditional.isSettled = conditional.isSettled || holds == true;
    return stretch;
}

} // namespace

Preprocessor::Preprocessor(const Source& source) : stretches(1) {
    if (!source.language.hasPreprocessor) return;
    directives = findDirectives(source.code);
    std::vector<Conditional> open;
    for (size_t i = 0; i < directives.size(); ++i) {
        Directive& directive = directives[i];
        const std::string_view name = directive.name =
            source.text.substr(offsetIn(source.code, directive.name), directive.name.size());
        if (name.starts_with("if")) open.push_back({stretches.back()});
        if (open.empty() || !(name.starts_with("if") || name.starts_with("el") || name == "endif")) continue;

        const std::string_view argument = directive.argument.of(source.code);
        const bool isIncludeGuard = name == "ifndef" && i + 1 < directives.size() &&
                                    directives[i + 1].name == "define" &&
                                    directives[i + 1].argument.of(source.code) == argument;
        if (name == "endif") {
            stretches.push_back(std::move(open.back().outside));
            open.pop_back();
        } else {
            constexpr size_t longestShown = 200;
            const auto holds = name == "else" || isIncludeGuard ? true : evaluateCondition(argument);
            const std::string shown = joined(splitWords(replaced(argument.substr(0, longestShown), "\\", " ")), " ");
            stretches.push_back(enterBranch(open.back(), holds, formatted("#{} {}", name, shown)));
        }
        stretches.back().begin = directive.span.end;
    }
}

const Preprocessor::Stretch& Preprocessor::at(size_t offset) const {
    return *(
        std::partition_point(stretches.begin(), stretches.end(), [&](const Stretch& s) { return s.begin <= offset; }) -
        1);
}

} // namespace repogate
