#include "audit/matching.h"

#include "base/paths.h"
#include "claims/test_names.h"

#include <span>

namespace repogate {
namespace {

constexpr std::string_view separator{&Test::partSeparator, 1};

Views dottedParts(std::string_view text) {
    Views parts;
    for (size_t at = 0; at < text.size();) {
        const size_t end = std::min(text.find_first_of("./:$+", at), text.size());
        if (end > at) parts.push_back(Span{at, end}.of(text));
        at = end + 1;
    }
    return parts;
}

} // namespace

ResultMatcher::ResultMatcher(const Project& project)
    : files_(project.files()), inventory_(project.fact<Inventory>()),
      byKey_(inventory_.tests.size(), [&](TestId id) { return keyOf(id); }) {
    for (const CTestEntry& entry : inventory_.ctest) {
        const std::string name = escapedWildcards(entry.name);
        if (entry.test != noTest) byOtherName_.add(entry.isInexact ? replaced(name, "\\*", "*") : name, entry.test);
    }
    for (TestId id = 0; id < inventory_.tests.size(); ++id) {
        const Test& test = inventory_.tests[id];
        if (test.framework->separator != " > ") continue;
        for (const std::string_view joint : {" ", " > "}) {
            const std::string title = replaced(test.parts, separator, joint);
            byOtherName_.add(patternOfTemplate(title).value_or(escapedWildcards(title)), id);
        }
    }
}

std::string_view ResultMatcher::keyOf(TestId id) const {
    const Test& test = inventory_.tests[id];
    return test.framework->isNamedByLeaf ? trimmed(test.leaf()) : test.parts;
}

TestIds ResultMatcher::withKey(std::string_view key) const {
    TestIds ids;
    byKey_.anyWithKey(
        key, [&](TestId id) { return keyOf(id); },
        [&](TestId id) {
            ids.push_back(id);
            return false;
        });
    return ids;
}

// Suite.Name, Inst/Suite.Name/0, Suite/0.Name or Suite.Name<int>, after any prefix that ends in a dot.
TestIds ResultMatcher::asGoogleTest(std::string_view name) const {
    static const Regex shape(R"((?:[\w-]+\.)*?([\w/]+)\.(\w+)([/<].*)?)");
    Regex::Groups groups;
    if (!contains(name, '.') || !shape.matchWhole(name, groups)) return {};
    for (const std::string_view suite : split(groups[1], '/')) {
        TestIds ids = withKey(formatted("{}{}{}", suite, separator, groups[2]));
        const bool isInstance = suite != groups[1] || !groups[3].empty();
        std::erase_if(ids, [&](TestId id) {
            return inventory_.tests[id].framework->name != "gtest" ||
                   inventory_.tests[id].isParameterised != isInstance;
        });
        if (!ids.empty()) return ids;
    }
    return {};
}

// A name within classes or modules, some of which the origin may hold: tests.test_a.TestK and test_p[a b].
TestIds ResultMatcher::asNestedName(std::string_view name, std::string_view origin) const {
    const bool isGo = name.starts_with("Test") && contains(name, '/');
    Views parts = dottedParts(origin);
    const size_t fromOrigin = parts.size();
    append(parts, isGo ? split(name, '/') : dottedParts(name.substr(0, name.find_first_of("[("))));
    for (size_t first = 0; first < std::min(parts.size(), limits::nesting); ++first) {
        TestIds ids = withKey(joined(std::span(parts).subspan(first), separator));
        // What is left out of the key must be the test's own file, or else a package or a crate.
        std::erase_if(ids, [&](TestId id) {
            const Test& test = inventory_.tests[id];
            const std::string& framework = test.framework->name;
            if (framework == "pytest")
                return first > 0 && parts[first - 1] != "py" && parts[first - 1] != stemOf(files_.path(test.file));
            if (framework == "junit" || framework == "dotnet") return false;
            return first > fromOrigin || test.framework->isNamedByLeaf || framework == "ctest" || framework == "gtest";
        });
        if (!ids.empty()) return ids;
    }
    return {};
}

// A doctest or Catch2 case, with any subcases or type after it.
TestIds ResultMatcher::asTitle(std::string_view name) const {
    for (size_t end = name.size(); end != npos && end > 0; end = name.find_last_of("/<-", end - 1)) {
        TestIds ids = withKey(trimmed(name.substr(0, end)));
        std::erase_if(ids, [&](TestId id) {
            const Test& test = inventory_.tests[id];
            return !test.framework->isNamedByLeaf || (end < name.size() && name[end] != '/' && !test.isParameterised);
        });
        if (!ids.empty()) return ids;
    }
    return {};
}

// Of tests with one name, those that can run, then those whose file has the most in common with the origin.
void ResultMatcher::narrow(TestIds& ids, std::string_view origin) const {
    sortUnique(ids);
    const Views words = dottedParts(origin);
    const auto likeness = [&](TestId id) {
        const Views place = dottedParts(files_.path(inventory_.tests[id].file));
        return std::pair(inventory_.tests[id].state < TestState::Unbuilt,
                         countOf(
                             words, [&](std::string_view word) { return isAmong(word, place); }));
    };
    std::pair<bool, size_t> best;
    for (const TestId id : ids) best = std::max(best, likeness(id));
    std::erase_if(ids, [&](TestId id) { return likeness(id) < best; });
}

TestIds ResultMatcher::match(std::string_view name, std::string_view origin) const {
    const bool startsWithOrigin = !origin.empty() && name.starts_with(origin) && charAt(name, origin.size()) == '.';
    const std::string_view own = name.substr(startsWithOrigin ? origin.size() + 1 : 0);
    TestIds ids;
    for (const size_t id : byOtherName_.matching(name)) ids.push_back(static_cast<TestId>(id));
    if (ids.empty()) ids = asGoogleTest(name);
    if (ids.empty()) ids = asNestedName(own, origin);
    if (ids.empty()) ids = asTitle(own);
    if (ids.empty()) {
        // A script's path, a tcltest name or a title, with whatever punctuation it has.
        ids = withKey(own);
        for (const size_t id : byOtherName_.matching(own)) ids.push_back(static_cast<TestId>(id));
        // After a class, only a title can be meant: a function of that name belongs to some other class.
        if (startsWithOrigin)
            std::erase_if(ids, [&](TestId id) { return inventory_.tests[id].framework->separator != " > "; });
    }
    if (ids.size() > 1) narrow(ids, origin);
    return ids;
}

} // namespace repogate
