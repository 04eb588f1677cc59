#include "claims/test_names.h"

#include "base/paths.h"
#include "claims/vocabulary.h"

namespace repogate {
namespace {

std::string_view withoutDisabledPrefix(const Test& test, std::string_view name) {
    const std::string& prefix = test.framework->disabledPrefix;
    return test.state == TestState::Disabled && name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

// A folder `my-crate` is the module `my_crate`.
bool isSameScope(std::string_view written, std::string_view actual) {
    const auto isSame = [](char a, char b) { return a == b || (a == '_' && b == '-'); };
    return std::equal(written.begin(), written.end(), actual.begin(), actual.end(), isSame) ||
           (contains(written, '*') && wildcardMatch(written, actual));
}

} // namespace

struct TestNames::SortedHolders {
    std::vector<Holder> holders;

    explicit SortedHolders(const TestNames& names) : holders(names.holders_) {
        std::sort(holders.begin(), holders.end(), [](const Holder& a, const Holder& b) { return a.name < b.name; });
    }
};

TestNames::TestNames(const Project& project) : project_(project), inventory_(project.fact<Inventory>()) {
    const std::vector<Test>& tests = inventory_.tests;
    std::unordered_multimap<TestId, std::string_view> ctestNames;
    for (const CTestEntry& entry : inventory_.ctest) {
        if (entry.isDiscovered && entry.name.size() != tests[entry.test].parts.size())
            ctestNames.emplace(entry.test, entry.name);
    }
    holders_.reserve(tests.size() * 4 / 3);
    std::vector<size_t> openScopes;
    for (TestId id = 0; id < tests.size(); ++id) {
        const Span file = inventory_.rangeIn(tests[id].file);
        if (!file.holds(id) || id == file.begin) openScopes.clear();
        if (id == file.begin && file.holds(id)) {
            holders_.push_back(
                {stemOf(project.files().path(tests[id].file)), id, static_cast<TestId>(file.end), Holder::Kind::File});
        }
        addHolders(id, openScopes);
        if (ctestNames.empty()) continue;
        for (auto [name, end] = ctestNames.equal_range(id); name != end; ++name)
            holders_.push_back({name->second, id, id + 1});
    }
    byName_ = HashIndex(holders_.size(), [&](uint32_t item) { return holders_[item].name; });
}

void TestNames::addHolders(TestId id, std::vector<size_t>& openScopes) {
    const Test& test = inventory_.tests[id];
    std::string_view rest = test.parts;
    size_t depth = 0;
    for (size_t end = rest.find(Test::partSeparator); end != npos; end = rest.find(Test::partSeparator), ++depth) {
        const std::string_view scope = withoutDisabledPrefix(test, rest.substr(0, end));
        rest.remove_prefix(end + 1);
        if (depth < openScopes.size() && holders_[openScopes[depth]].name == scope) {
            holders_[openScopes[depth]].end = id + 1;
            continue;
        }
        openScopes.resize(depth);
        openScopes.push_back(holders_.size());
        holders_.push_back({scope, id, id + 1, Holder::Kind::Scope});
    }
    openScopes.resize(depth);
    holders_.push_back({rest, id, id + 1});
    if (const std::string_view plain = withoutDisabledPrefix(test, rest); plain != rest)
        holders_.push_back({plain, id, id + 1});
    if (rest.starts_with(' ')) holders_.push_back({trimmed(rest), id, id + 1});
    for (const std::string& title : test.more().titles) holders_.push_back({title, id, id + 1});
}

std::vector<TestNames::Holder> TestNames::holdersNamed(std::string_view name, size_t most) const {
    std::vector<Holder> found;
    byName_.anyWithKey(
        name, [&](uint32_t item) { return holders_[item].name; },
        [&](uint32_t item) {
            found.push_back(holders_[item]);
            return found.size() >= most;
        });
    return found;
}

std::vector<TestNames::Holder> TestNames::holdersIn(Span tests, std::string_view pattern) const {
    std::vector<Holder> found;
    const bool isGlob = contains(pattern, '*');
    auto holder = std::partition_point(holders_.begin(), holders_.end(),
                                       [&](const Holder& other) { return other.begin < tests.begin; });
    for (; holder != holders_.end() && holder->begin < tests.end; ++holder) {
        if (holder->name == pattern || (isGlob && wildcardMatch(pattern, holder->name))) found.push_back(*holder);
    }
    return found;
}

// The holders that might be the path's last name, by whichever way gives few.
std::vector<TestNames::Holder> TestNames::candidates(const Views& path, const FileIds& within) const {
    constexpr size_t few = 32;
    const std::string_view last = path.back();
    std::vector<Holder> found = holdersNamed(last, few);
    if (found.size() < few && (!found.empty() || !contains(last, '*'))) return found;

    found.clear();
    for (const FileId file : within) append(found, holdersIn(inventory_.rangeIn(file), last));
    if (!within.empty()) return found;
    for (size_t i = path.size() - 1; i-- > 0;) {
        const std::vector<Holder> scopes = holdersNamed(path[i], few);
        if (scopes.empty() || scopes.size() == few) continue;
        for (const Holder& scope : scopes) append(found, holdersIn({scope.begin, scope.end}, last));
        if (!found.empty() || !contains(last, '*')) return found;
    }
    if (!contains(last, '*')) return holdersNamed(last);

    const std::string_view start = last.substr(0, last.find_first_of("*?["));
    const std::vector<Holder>& sorted = project_.fact<SortedHolders>(*this).holders;
    auto holder =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Holder& other) { return other.name < start; });
    for (; holder != sorted.end() && holder->name.starts_with(start); ++holder) {
        if (wildcardMatch(last, holder->name)) found.push_back(*holder);
    }
    return found;
}

// Whether the names come, in order, among the holder's folders, file and scopes.
bool TestNames::isEnclosedBy(const Holder& holder, const Views& outer) const {
    if (outer.empty()) return true;
    const Test& test = inventory_.tests[holder.begin];
    Views around = split(project_.files().path(test.file), '/');
    around.back() = holder.kind == Holder::Kind::File ? "" : stemOf(around.back());
    for (const std::string_view part : holder.kind == Holder::Kind::File ? Views{} : test.partList()) {
        const std::string_view plain = withoutDisabledPrefix(test, part);
        if (plain.data() + plain.size() == holder.name.data() + holder.name.size()) break;
        around.push_back(part);
        if (plain != part) around.push_back(plain);
    }
    auto next = around.begin();
    for (size_t i = 0; i < outer.size(); ++i) {
        const auto found =
            std::find_if(next, around.end(), [&](std::string_view actual) { return isSameScope(outer[i], actual); });
        // Inst/Suite.Name starts with the name of an instantiation, and crate::name with no module.
        const bool mayBeExtra = i == 0 && ((test.needsInstance && outer.size() > 1) || outer[0] == "crate");
        if (found == around.end() && !mayBeExtra) return false;
        if (found != around.end()) next = found + 1;
    }
    return true;
}

TestNames::Found TestNames::gather(const Views& path, const FileIds& within) const {
    const Views outer(path.begin(), path.end() - 1);
    std::vector<Holder> holders = candidates(path, within);
    std::erase_if(holders, [&](const Holder& holder) {
        return (!within.empty() &&
                !std::binary_search(within.begin(), within.end(), inventory_.tests[holder.begin].file)) ||
               !isEnclosedBy(holder, outer);
    });
    // A test of that name is meant rather than a suite, and a suite rather than a file.
    Holder::Kind closest = Holder::Kind::File;
    for (const Holder& holder : holders) closest = std::min(closest, holder.kind);
    Found found{{}, closest == Holder::Kind::Test, closest == Holder::Kind::File};
    for (const Holder& holder : holders) {
        found.isNamed = found.isNamed && holder.name == path.back();
        for (TestId id = holder.begin; id < holder.end && holder.kind == closest; ++id) found.tests.push_back(id);
    }
    sortUnique(found.tests);
    return found;
}

TestNames::Found TestNames::exactly(std::string_view text, const FileIds& within) const {
    // Every Rust file has a module of that name, so the bare word means none in particular.
    if (holdersNamed(text, 1).empty() || (within.empty() && isTestFolderName(text) && isScope(text))) return {};
    return gather({text}, within);
}

Views TestNames::components(std::string_view text) {
    if (text.ends_with("()")) text.remove_suffix(2);
    if (text.ends_with(']')) text = text.substr(0, text.find('['));
    Views parts;
    const bool isTitles = contains(text, " > ");
    for (size_t at = 0; at < text.size();) {
        const size_t end = std::min(isTitles ? text.find(" > ", at) : text.find_first_of(".:#/", at), text.size());
        if (end > at) parts.push_back(Span{at, end}.of(text));
        at = end + (isTitles ? 3 : 1);
    }
    return parts;
}

TestNames::Found TestNames::byName(std::string_view text, const FileIds& within) const {
    if (Found whole = exactly(text, within); !whole.empty()) return whole;
    Views path = components(text);
    if (path.empty() || path.size() > limits::nesting || !anyOf(text, isAlnum) ||
        (path.size() == 1 && path[0] == text && !contains(text, '*')))
        return {};
    if (path.size() > 2) std::erase(path, "0"); // Typed/0.Name
    if (Found found = path.empty() ? Found{} : gather(path, within); !found.empty()) return found;

    // What follows the name of a parameterised test, or of one whose subtests are computed, cannot be checked.
    for (size_t slash = text.find('/'); slash != npos; slash = text.find('/', slash + 1)) {
        const Views start = components(text.substr(0, slash));
        Found found = start.empty() || start.size() > limits::nesting ? Found{} : gather(start, within);
        std::erase_if(found.tests, [&](TestId id) {
            return !inventory_.tests[id].isParameterised && !inventory_.tests[id].hasComputedSubtests;
        });
        if (!found.empty() && found.isNamed) return found;
    }
    return {};
}

TestId TestNames::firstNamed(std::string_view leaf) const {
    const std::vector<Holder> found = holdersNamed(leaf, 1);
    return found.empty() || found[0].kind != Holder::Kind::Test ? noTest : found[0].begin;
}

bool TestNames::isScope(std::string_view name) const {
    constexpr size_t enough = 64;
    return anyOf(holdersNamed(name, enough), [](const Holder& holder) { return holder.kind != Holder::Kind::Test; });
}

FileIds TestNames::filesOfScope(std::string_view name) const {
    constexpr size_t enough = 16;
    FileIds files;
    for (const Holder& holder : holdersNamed(name, enough)) files.push_back(inventory_.tests[holder.begin].file);
    sortUnique(files);
    return files;
}

} // namespace repogate
