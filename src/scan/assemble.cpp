#include "scan/assemble.h"

#include "base/limits.h"
#include "base/paths.h"

namespace repogate {
namespace {

using FormRole = DeclarationForm::Role;

bool isGroup(const Declaration& declaration) {
    return declaration.role() == FormRole::Group || declaration.role() == FormRole::GroupStart;
}

void nest(const Source& source, Declarations& declarations) {
    const auto byStart = [](const Declaration& a, const Declaration& b) { return a.whole.begin < b.whole.begin; };
    if (!std::is_sorted(declarations.begin(), declarations.end(), byStart))
        std::stable_sort(declarations.begin(), declarations.end(), byStart);
    // Several attributes can declare one test.
    const auto isSame = [](const Declaration& a, const Declaration& b) { return a.at == b.at; };
    declarations.erase(std::unique(declarations.begin(), declarations.end(), isSame), declarations.end());

    std::vector<size_t> open;
    for (size_t i = 0; i < declarations.size(); ++i) {
        Declaration& declaration = declarations[i];
        // Braces that differ between #if branches can make a macro's test seem to hold the next ones.
        const auto hasEnded = [&](const Declaration& outer) {
            return outer.whole.end <= declaration.whole.begin ||
                   (outer.form->shape == DeclarationForm::Shape::Macro && outer.role() < FormRole::Group &&
                    declaration.isTest());
        };
        while (!open.empty() && hasEnded(declarations[open.back()])) open.pop_back();
        if (declaration.role() == FormRole::GroupEnd && !open.empty() &&
            declarations[open.back()].role() == FormRole::GroupStart) {
            declarations[open.back()].whole.end = declaration.whole.begin;
            open.pop_back();
        }
        if (declaration.role() == FormRole::GroupStart) declaration.whole.end = source.code.size();
        if (!open.empty()) declaration.parent = open.back();
        open.push_back(i);
        if (open.size() > limits::nesting)
            failAt(declaration.at, "tests are nested more than {} levels deep", limits::nesting);
    }
}

bool fitsItsForm(const Source& source, const Declaration& declaration) {
    const DeclarationForm& form = *declaration.form;
    const auto fullName = [&] {
        return declaration.bases.empty() ? declaration.name : formatted("{}({})", declaration.name, declaration.bases);
    };
    return (!form.named || form.named->matchesWhole(fullName())) &&
           (!form.unless || declaration.marks.empty() || !form.unless->foundIn(declaration.marks)) &&
           (!form.unlessBody || !form.unlessBody->foundIn(declaration.body.of(source.code))) &&
           (form.needsComment.empty() || contains(declaration.body.of(source.text), form.needsComment));
}

void decideCollection(const Source& source, const Preprocessor& preprocessor, Declarations& declarations) {
    // Where a file lists its own tests, one that is left off the list never runs.
    StringSet registered;
    bool listsItsTests = false;
    for (const Declaration& declaration : declarations) {
        if (declaration.role() != FormRole::Registration) continue;
        listsItsTests = true;
        if (!preprocessor.at(declaration.at).isDead) registered.insert(declaration.name);
    }
    for (Declaration& declaration : declarations) {
        const Declaration* parent = declaration.parent == npos ? nullptr : &declarations[declaration.parent];
        const bool isListed = listsItsTests && registered.contains(declaration.name);
        declaration.isCollected = isListed || fitsItsForm(source, declaration);
        if (declaration.form->shape == DeclarationForm::Shape::Definition) {
            if (listsItsTests && !isListed)
                declaration.test.worsen(TestState::Disabled, "it is not among those that its file runs");
            if (parent != nullptr && !isGroup(*parent)) declaration.isCollected = false;
        }
        if (declaration.role() == FormRole::Subtest && parent == nullptr) declaration.isCollected = false;
    }
}

// The module that a file is, where its path says so: src/net/mod.rs is `net`.
std::string moduleOf(std::string_view path, const Framework& framework) {
    Views parts = split(path, '/');
    const auto root = std::find(parts.rbegin(), parts.rend(), framework.modulesUnder);
    if (root == parts.rend()) return {};
    parts.erase(parts.begin(), root.base());
    if (parts.empty()) return {};
    parts.back() = stemOf(parts.back());
    if (parts.size() > 1 && parts[0] == "bin") parts.erase(parts.begin(), parts.begin() + 2);
    if (!parts.empty() && isAmong(parts.back(), Views{"lib", "main", "mod"})) parts.pop_back();
    return joined(parts, {&Test::partSeparator, 1});
}

void appendPart(std::string& parts, std::string_view part) {
    if (part.empty()) return;
    if (!parts.empty()) parts += Test::partSeparator;
    parts += part;
}

void inherit(Test& test, const Test& outer) {
    test.worsen(outer.state, outer.more().condition);
    test.isHidden = test.isHidden || outer.isHidden;
    test.isParameterised = test.isParameterised || outer.isParameterised;
    if (!outer.more().tags.empty()) append(test.editMore().tags, outer.more().tags);
}

void name(std::string_view path, Declarations& declarations, size_t index) {
    Declaration& declaration = declarations[index];
    const Framework& framework = declaration.framework();
    Test& test = declaration.test;
    if (declaration.parent != npos) {
        const Declaration& parent = declarations[declaration.parent];
        test.parts = parent.test.parts;
        if (parent.isCollected) inherit(test, parent.test);
    } else if (!framework.modulesUnder.empty()) {
        test.parts = moduleOf(path, framework);
    }
    test.parts.reserve(test.parts.size() + declaration.suite.size() + declaration.name.size() + 2);
    appendPart(test.parts, declaration.suite);
    appendPart(test.parts, framework.spacesBecome.empty() ? declaration.name
                                                          : replaced(declaration.name, " ", framework.spacesBecome));
    test.framework = &framework;
    test.line = static_cast<uint32_t>(declaration.at);
    test.begin = static_cast<uint32_t>(declaration.whole.begin);
    test.end = static_cast<uint32_t>(declaration.whole.end);
    test.isParameterised = test.isParameterised || declaration.form->isParameterised || declaration.hasComputedName;
    test.isTyped = declaration.form->isTyped;
    test.needsInstance = declaration.form->needsInstance;
}

// Sections, and subtests whose names are computed, are known only by way of their test.
void foldIntoParents(Declarations& declarations) {
    for (size_t i = declarations.size(); i-- > 0;) {
        Declaration& declaration = declarations[i];
        if (declaration.parent == npos) continue;
        Test& parent = declarations[declaration.parent].test;
        if (declaration.role() == FormRole::Subtest && declaration.hasComputedName) {
            parent.hasComputedSubtests = true;
            declaration.isCollected = false;
        } else if (declaration.role() == FormRole::Section && declaration.test.isLive()) {
            parent.editMore().titles.push_back(declaration.name);
            append(parent.editMore().titles, declaration.test.more().titles);
            append(parent.editMore().tags, declaration.test.more().tags);
        }
    }
}

bool isReached(const Declarations& declarations, size_t index) {
    for (; index != npos; index = declarations[index].parent) {
        if (!declarations[index].isCollected) return false;
    }
    return true;
}

// A class also has the tests of its bases in the same file.
void addInheritedTests(const Declarations& declarations, std::vector<Test>& tests) {
    constexpr size_t mostInherited = 100'000;
    StringMap<std::vector<size_t>> testsOfClass;
    std::unordered_map<size_t, std::vector<size_t>> ownTests;
    for (size_t i = 0; i < declarations.size(); ++i) {
        if (declarations[i].isTest() && declarations[i].isCollected) ownTests[declarations[i].parent].push_back(i);
    }
    size_t inherited = 0;
    for (size_t i = 0; i < declarations.size(); ++i) {
        const Declaration& group = declarations[i];
        if (!isGroup(group)) continue;
        std::vector<size_t> members = ownTests[i];
        StringSet names;
        for (const size_t member : members) names.insert(declarations[member].name);
        for (const std::string_view base : split(group.bases, ',')) {
            for (const size_t member : testsOfClass[std::string(trimmed(base))]) {
                if (!names.insert(declarations[member].name).second) continue;
                if (++inherited > mostInherited) failAt(group.at, "classes inherit more than {} tests", mostInherited);
                members.push_back(member);
                if (!isReached(declarations, i)) continue;
                Test& test = tests.emplace_back(declarations[member].test);
                appendPart(test.parts = group.test.parts, declarations[member].name);
                inherit(test, group.test);
            }
        }
        testsOfClass[group.name] = std::move(members);
    }
}

void dropRedefined(std::vector<Test>& tests) {
    StringMap<uint32_t> lastBegin;
    for (const Test& test : tests) {
        if (test.state != TestState::Conditional) lastBegin[test.parts] = std::max(lastBegin[test.parts], test.begin);
    }
    std::erase_if(tests, [&](const Test& test) { return test.begin < lastBegin[test.parts]; });
}

} // namespace

void assembleTests(std::string_view path, const Source& source, const Preprocessor& preprocessor,
                   Declarations& declarations, ScannedFile& scanned) {
    if (declarations.empty()) return;
    nest(source, declarations);
    decideCollection(source, preprocessor, declarations);
    judgeStates(source, preprocessor, declarations);
    attachCommentTags(source, declarations);
    foldIntoParents(declarations);
    for (size_t i = 0; i < declarations.size(); ++i) name(path, declarations, i);

    scanned.tests.reserve(declarations.size());
    if (anyOf(declarations, [](const Declaration& declaration) { return !declaration.bases.empty(); }))
        addInheritedTests(declarations, scanned.tests);
    for (size_t i = 0; i < declarations.size(); ++i) {
        Declaration& declaration = declarations[i];
        if (declaration.role() == FormRole::Instance && declaration.test.isLive())
            scanned.instances.push_back({declaration.name, declaration.suite});
        if (declaration.isTest() && isReached(declarations, i)) scanned.tests.push_back(std::move(declaration.test));
    }
    if (declarations[0].framework().lastDefinitionWins) dropRedefined(scanned.tests);
}

} // namespace repogate
