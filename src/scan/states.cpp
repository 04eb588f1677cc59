// Whether a declared test really runs and checks anything.
#include "base/format.h"
#include "scan/declaration.h"

namespace repogate {
namespace {

std::string oneLine(std::string_view text) {
    constexpr size_t longestShown = 100;
    return joined(splitWords(text.substr(0, longestShown)), " ");
}

std::optional<std::string_view> firstMatch(const std::optional<Regex>& regex, std::string_view text) {
    Regex::Groups groups;
    if (!regex || !regex->foundIn(text) || !regex->search(text, 0, groups)) return std::nullopt;
    return groups[0];
}

void judgeMarks(Declaration& declaration) {
    const Framework& framework = declaration.framework();
    Test& test = declaration.test;
    const std::string_view marks = declaration.marks;
    if (marks.empty()) return;
    const auto hidden = firstMatch(framework.hidden, marks);
    test.isHidden = hidden.has_value();
    if (const auto mark = hidden ? hidden : firstMatch(framework.disabled, marks)) {
        const size_t end = offsetIn(marks, *mark) + mark->size();
        test.worsen(TestState::Disabled, oneLine(Span{lineStart(marks, end - 1), lineEnd(marks, end - 1)}.of(marks)));
    } else if (const auto condition = firstMatch(framework.conditional, marks)) {
        test.worsen(TestState::Conditional, oneLine(*condition));
    }
    if (framework.parameterised && framework.parameterised->foundIn(marks)) test.isParameterised = true;
    Regex::Groups title;
    if (framework.titled && framework.titled->search(marks, 0, title)) test.editMore().titles.emplace_back(title[1]);
    // The commonest attributes have no digit or quote, and so no ID.
    if (marks.find_first_of("0123456789\"'") != npos) test.editMore().tags.emplace_back(marks);
}

bool hasOnlyPlaceholders(const Source& source, const Preprocessor& preprocessor, const Declaration& declaration) {
    constexpr size_t longestPlaceholder = 48;
    std::string statement;
    for (size_t at = declaration.body.begin; at <= declaration.body.end; ++at) {
        const char c = at < declaration.body.end ? source.code[at] : ';';
        if (c == ';' || c == '\n' || c == '{' || c == '}') {
            if (!statement.empty() && !isAmong(statement, declaration.framework().placeholders)) return false;
            // Nothing before it was a condition, so nothing after it runs.
            if (statement == "return" && (c == ';' || (c == '\n' && source.language.isIndented))) return true;
            statement.clear();
        } else if (!isSpace(c) && c != Source::filler &&
                   (preprocessor.stretches.size() == 1 || !preprocessor.at(at).isDead)) {
            statement += c;
            if (statement.size() > longestPlaceholder) return false;
        }
    }
    return true;
}

// Whether every run of the body reaches the statement at `site`.
bool isAlwaysReached(const Source& source, Span body, size_t site) {
    const std::string_view code = source.code;
    const std::string_view before = Span{body.begin, site}.of(code);
    const std::string_view line = before.substr(lineStart(before, before.size()));
    if (containsWord(before, "return") ||
        anyOf(Views{"&&", "||", "?", " or ", " and "}, [&](auto op) { return contains(line, op); })) {
        return false;
    }
    if (source.language.isIndented) {
        const size_t first = skipSpace(code, body.begin);
        const size_t start = lineStart(code, site);
        return !contains(line, ':') &&
               (start <= first || skipSpace(code, start) - start == first - lineStart(code, first));
    }
    const std::string_view statement = before.substr(before.find_last_of(";{}") + 1);
    return std::count(before.begin(), before.end(), '{') == std::count(before.begin(), before.end(), '}') &&
           !anyOf(Views{"if", "else", "while", "for"}, [&](auto word) { return containsWord(statement, word); });
}

struct Skip {
    TestState state = TestState::Active;
    std::string why;
};

Skip judgeSkip(const Source& source, const Preprocessor& preprocessor, Span body, size_t site, bool isConditional) {
    const Preprocessor::Stretch& stretch = preprocessor.at(site);
    if (stretch.isDead) return {};
    const bool isCertain = !isConditional && stretch.condition == preprocessor.at(body.begin).condition &&
                           isAlwaysReached(source, body, site);
    const std::string_view call = source.text.substr(site, 100);
    return {isCertain ? TestState::Disabled : TestState::Conditional,
            oneLine(call.substr(0, call.find_first_of(";\n")))};
}

// A skip in a fixture's SetUp() skips each of the fixture's tests.
void judgeFixtureSkips(const Source& source, const Preprocessor& preprocessor, const Framework& framework,
                       Declarations& declarations) {
    const std::string_view code = source.code;
    StringMap<Skip> skipOfFixture;
    for (const std::string& setup : framework.fixtureSetup) {
        for (size_t at = findWord(code, setup); at != npos; at = findWord(code, setup, at + 1)) {
            const size_t open = code.find_first_of("{;", at);
            if (charAt(code, open) != '{') continue;
            const Span body{open + 1, source.closing(open)};
            const size_t site = findWord(code.substr(0, body.end), framework.skips[0], open);
            if (site == npos) continue;
            Span fixture{wordStart(code, at - std::min<size_t>(at, 2)), at - std::min<size_t>(at, 2)};
            if (!code.substr(0, at).ends_with("::")) {
                const size_t keyword = std::max(code.rfind("class ", at) + 1, code.rfind("struct ", at) + 1);
                fixture.begin = skipSpace(code, wordEnd(code, keyword));
                fixture.end = wordEnd(code, fixture.begin);
            }
            skipOfFixture[std::string(fixture.of(code))] = judgeSkip(source, preprocessor, body, site, false);
        }
    }
    for (Declaration& declaration : declarations) {
        const auto skip = skipOfFixture.find(declaration.suite);
        if (skip != skipOfFixture.end()) declaration.test.worsen(skip->second.state, skip->second.why);
    }
}

void judgeSkips(const Source& source, const Preprocessor& preprocessor, const Framework& framework,
                Declarations& declarations) {
    constexpr size_t mostJudgedInOneTest = 64;
    bool anyOutsideTests = false;
    std::unordered_map<size_t, size_t> sitesJudged;
    for (const Strings* words : {&framework.skips, &framework.conditionalSkips}) {
        for (const std::string& word : *words) {
            for (size_t site = findWord(source.code, word); site != npos;
                 site = findWord(source.code, word, site + 1)) {
                size_t owner = innermostAt(declarations, site);
                while (owner != npos && declarations[owner].role() == DeclarationForm::Role::Section)
                    owner = declarations[owner].parent;
                anyOutsideTests = anyOutsideTests || owner == npos;
                if (owner == npos || !declarations[owner].body.holds(site) ||
                    ++sitesJudged[owner] > mostJudgedInOneTest)
                    continue;
                const Skip skip =
                    judgeSkip(source, preprocessor, declarations[owner].body, site, words != &framework.skips);
                const Declaration& skipper = declarations[owner];
                const bool setsUpClass = skipper.parent != npos && isAmong(skipper.name, framework.fixtureSetup);
                declarations[setsUpClass ? skipper.parent : owner].test.worsen(skip.state, skip.why);
            }
        }
    }
    if (anyOutsideTests && !framework.fixtureSetup.empty() && !source.language.isIndented)
        judgeFixtureSkips(source, preprocessor, framework, declarations);
}

void judgeFileMarks(const Source& source, const Framework& framework, Declarations& declarations) {
    if (!framework.fileMarks ||
        !anyOf(framework.fileMarksWhen, [&](const std::string& word) { return contains(source.text, word); }))
        return;
    Test file;
    framework.fileMarks->forEachMatch(source.text, [&](const Regex::Groups& groups) {
        const size_t at = offsetIn(source.text, groups[0]);
        if (source.code[at] == Source::filler) return;
        // An indented mark is its class's.
        const size_t owner = isSpace(source.text[at]) ? innermostAt(declarations, at) : npos;
        Test& marked = owner == npos ? file : declarations[owner].test;
        if (firstMatch(framework.fileDisabled, groups[0])) marked.worsen(TestState::Disabled, oneLine(groups[0]));
        if (const auto condition = firstMatch(framework.fileConditional, groups[0]))
            marked.worsen(TestState::Conditional, oneLine(*condition));
    });
    for (Declaration& declaration : declarations) declaration.test.worsen(file.state, file.more().condition);
}

// One `it.only` turns off the rest of its file.
void judgeFocus(const Framework& framework, Declarations& declarations) {
    if (!framework.focused) return;
    std::vector<bool> isFocused;
    for (const Declaration& declaration : declarations) {
        isFocused.push_back((!declaration.marks.empty() && framework.focused->foundIn(declaration.marks)) ||
                            (declaration.parent != npos && isFocused[declaration.parent]));
    }
    if (!isAmong(true, isFocused)) return;
    for (size_t i = 0; i < declarations.size(); ++i) {
        if (!isFocused[i] && declarations[i].isTest())
            declarations[i].test.worsen(TestState::Disabled, "another test in its file is marked .only");
    }
}

} // namespace

void judgeStates(const Source& source, const Preprocessor& preprocessor, Declarations& declarations) {
    std::vector<const Framework*> frameworks;
    for (Declaration& declaration : declarations) {
        const Framework& framework = declaration.framework();
        Test& test = declaration.test;
        if (!isAmong(&framework, frameworks)) frameworks.push_back(&framework);
        test.worsen(declaration.form->state, declaration.form->condition);
        const Preprocessor::Stretch& stretch = preprocessor.at(declaration.at);
        if (stretch.isDead) test.worsen(TestState::Disabled, "#if 0");
        if (!stretch.condition.empty()) test.worsen(TestState::Conditional, stretch.condition);
        judgeMarks(declaration);
        test.isHidden = test.isHidden || stretch.isDead;

        const std::string& prefix = framework.disabledPrefix;
        if (!prefix.empty() && (declaration.name.starts_with(prefix) || declaration.suite.starts_with(prefix)))
            test.worsen(TestState::Disabled, prefix);
        if (source.language.isIndented && declaration.parent == npos &&
            charAt(source.code, declaration.whole.begin - 1) == ' ') {
            test.worsen(TestState::Conditional, "defined inside an if or a try");
        }
        if (!declaration.isTest()) continue;
        if (!declaration.hasBody) test.worsen(TestState::Disabled, "it has no body");
        if (hasOnlyPlaceholders(source, preprocessor, declaration))
            test.worsen(TestState::Empty, "its body checks nothing");
    }
    for (const Framework* framework : frameworks) {
        judgeSkips(source, preprocessor, *framework, declarations);
        judgeFileMarks(source, *framework, declarations);
        judgeFocus(*framework, declarations);
    }
}

} // namespace repogate
