#include "scan/scanner.h"

#include "base/limits.h"
#include "base/paths.h"
#include "scan/assemble.h"

#include <cstring>

namespace repogate {
namespace {

// A macro's definition declares nothing, but an instantiation in one could be of any suite.
void blankDirectives(Source& source, const Preprocessor& preprocessor, ScannedFile& scanned) {
    for (const Preprocessor::Directive& directive : preprocessor.directives) {
        if (directive.name == "define" && contains(directive.span.of(source.code), "INSTANTIATE_"))
            scanned.instances.emplace_back();
        std::memset(source.code.data() + directive.span.begin, ' ', directive.span.size());
    }
}

void addPatternTests(const Source& source, const Preprocessor& preprocessor, const Regex& pattern,
                     std::vector<Test>& tests) {
    const std::string visible = source.withoutComments({0, source.code.size()});
    const size_t nameGroup = pattern.groupNamed("name");
    pattern.forEachMatch(visible, [&](const Regex::Groups& groups) {
        const size_t begin = offsetIn(visible, groups[0]);
        if (groups[nameGroup].empty() || source.code[begin] == Source::filler) return;
        // Its code runs to the end of the line, or of the brackets that open on it.
        size_t end = begin;
        for (; end < visible.size() && (end < begin + groups[0].size() || !contains(";\n", source.code[end])); ++end) {
            if (contains("({", source.code[end])) end = source.closing(end);
        }
        Test& test = tests.emplace_back(Test{.parts = std::string(groups[nameGroup]),
                                             .framework = &frameworkNamed("pattern"),
                                             .begin = static_cast<uint32_t>(begin),
                                             .end = static_cast<uint32_t>(std::min(end, visible.size()))});
        test.line = test.begin;
        const Preprocessor::Stretch& stretch = preprocessor.at(begin);
        if (stretch.isDead) test.worsen(TestState::Disabled, "#if 0");
        if (!stretch.condition.empty()) test.worsen(TestState::Conditional, stretch.condition);
    });
}

// Until here, each test's `line` holds the offset of its declaring word.
void numberLines(std::string_view text, std::vector<Test>& tests) {
    const auto byOffset = [](const Test& a, const Test& b) { return a.line < b.line; };
    if (!std::is_sorted(tests.begin(), tests.end(), byOffset)) std::stable_sort(tests.begin(), tests.end(), byOffset);
    uint32_t line = 1;
    size_t start = 0;
    size_t end = lineEnd(text, 0);
    for (Test& test : tests) {
        for (; end < test.line; ++line) end = lineEnd(text, start = end + 1);
        test.column = static_cast<uint32_t>(test.line - start + 1);
        test.line = line;
    }
}

} // namespace

// One file's scan. It asks whether a framework applies only when one of the framework's words turns up.
struct Scanner::FileScan {
    const Scanner& scanner;
    std::string_view path;
    std::string_view text;
    std::array<std::optional<bool>, 32> verdicts{};

    bool applies(const Framework& framework) {
        std::optional<bool>& verdict = verdicts.at(static_cast<size_t>(&framework - allFrameworks().data()));
        if (!verdict) {
            verdict = scanner.collects(framework, path) &&
                      (framework.when.empty() ||
                       anyOf(framework.when, [&](const std::string& mark) { return contains(text, mark); }));
        }
        return *verdict;
    }

    bool mentions(const Stem& stem) {
        const size_t first = findText(text, stem.text);
        return first != npos && anyOf(stem.words, [&](const auto& word) { return applies(*word.second->framework); });
    }

    void addDeclarations(const Source& source, const Stem& stem, Declarations& declarations) {
        const std::string_view code = source.code;
        for (size_t at = findText(code, stem.text); at != npos;) {
            const Span span{wordStart(code, at), wordEnd(code, at)};
            const std::string_view word = span.of(code);
            for (const auto& [spelling, form] : stem.words) {
                if (spelling != word || !applies(*form->framework)) continue;
                if (auto declaration = readDeclaration(source, *form, span)) {
                    declarations.push_back(std::move(*declaration));
                    break;
                }
            }
            at = findText(code, stem.text, span.end);
        }
    }
};

Scanner::Scanner(const TestSettings& settings) : settings_(settings) {
    std::vector<std::pair<std::string, const DeclarationForm*>> words;
    for (const Framework& framework : allFrameworks()) {
        for (const DeclarationForm& form : framework.forms) {
            for (const std::string& word : form.words) words.emplace_back(word, &form);
        }
    }
    const size_t builtIn = words.size();
    for (const auto& [macro, model] : settings.macros) {
        const size_t before = words.size();
        for (size_t i = 0; i < builtIn; ++i) {
            if (words[i].first == model.value) words.emplace_back(macro, words[i].second);
        }
        if (words.size() == before)
            fail("{}: no known framework declares tests with '{}'", describe(model.place), model.value);
    }
    // Shortest first, so that TEST is the one stem of TEST_F, TYPED_TEST and the rest. Sections come last.
    const auto rank = [](const auto& word) {
        return std::pair(word.second->role == DeclarationForm::Role::Section, word.first.size());
    };
    std::stable_sort(words.begin(), words.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    for (const auto& [word, form] : words) addWord(word, *form);
}

void Scanner::addWord(const std::string& word, const DeclarationForm& form) {
    std::vector<Stem>& stems = stems_[form.framework->language];
    const auto stem =
        std::find_if(stems.begin(), stems.end(), [&](const Stem& other) { return contains(word, other.text); });
    (stem == stems.end() ? stems.emplace_back(Stem{word}) : *stem).words.emplace_back(word, &form);
}

void Scanner::readRunnerSettings(const Framework& framework, std::string_view text) {
    if (!contains(text, framework.settingsKey)) return;
    const Regex setting(formatted(R"((?m)^{}\s*=\s*(\[[^\]]*\]|.*(?:\n[ \t]+\S.*)*))", framework.settingsKey));
    setting.forEachMatch(text, [&](const Regex::Groups& groups) {
        const std::string list = replaced(trimmed(groups[1], "[]"), ",", " ");
        for (const std::string_view word : splitWords(list)) moreFiles_[&framework].emplace_back(trimmed(word, "\"'"));
    });
}

bool Scanner::collects(const Framework& framework, std::string_view path) const {
    if (framework.files.empty()) return true;
    const auto fits = [&](const std::string& pattern) {
        return contains(pattern, '/') ? Glob("**/" + pattern).matches(path) : wildcardMatch(pattern, baseName(path));
    };
    const auto more = moreFiles_.find(&framework);
    return (anyOf(framework.files, fits) || isUnderFolderLike(path, framework.alsoUnder) ||
            (more != moreFiles_.end() && anyOf(more->second, fits))) &&
           !isUnderFolderLike(path, framework.notUnder);
}

bool Scanner::mayDeclareTests(std::string_view path) const {
    const Language* language = languageOf(path);
    const auto isItsFramework = [&](const Framework& framework) {
        return framework.language == language && collects(framework, path);
    };
    return (language != nullptr && anyOf(allFrameworks(), isItsFramework)) ||
           anyOf(settings_.patterns,
                 [&](const TestSettings::Pattern& pattern) { return anyCovers(pattern.paths, path); });
}

ScannedFile Scanner::scan(std::string_view path, std::string_view text) const {
    static const Language plainText;
    const Language* language = languageOf(path);
    FileScan file{*this, path, text};
    std::vector<const Stem*> stems;
    if (const auto known = stems_.find(language); known != stems_.end()) {
        for (const Stem& stem : known->second) {
            // A section is part of a test, and those have been sought by now.
            const bool onlySections =
                allOf(stem.words, [](const auto& word) { return word.second->role == DeclarationForm::Role::Section; });
            if (!(onlySections && stems.empty()) && file.mentions(stem)) stems.push_back(&stem);
        }
    }
    std::vector<const Regex*> patterns;
    for (const TestSettings::Pattern& pattern : settings_.patterns) {
        if (anyCovers(pattern.paths, path)) patterns.push_back(&pattern.match);
    }
    ScannedFile scanned;
    if (stems.empty() && patterns.empty()) return scanned;

    Source source(text, language != nullptr ? *language : plainText);
    const Preprocessor preprocessor(source);
    blankDirectives(source, preprocessor, scanned);
    Declarations declarations;
    declarations.reserve(16);
    for (const Stem* stem : stems) file.addDeclarations(source, *stem, declarations);
    assembleTests(path, source, preprocessor, declarations, scanned);
    for (const Regex* pattern : patterns) addPatternTests(source, preprocessor, *pattern, scanned.tests);
    numberLines(text, scanned.tests);
    return scanned;
}

} // namespace repogate
