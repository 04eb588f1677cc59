#include "inventory/discovery.h"

#include "scan/frameworks.h"

namespace repogate {
namespace {

// Only `*` and `?` are special in these frameworks' patterns.
bool fitsAny(std::string_view patterns, char separator, std::string_view text) {
    return anyOf(split(patterns, separator),
                 [&](std::string_view pattern) { return wildcardMatch(replaced(pattern, "[", "\\["), text); });
}

std::vector<DiscoveredName> discoverGoogleTest(const cmake::Discovery& call, const Test& test,
                                               const Strings& prefixes) {
    const std::string filter = joined(call.filter, ":");
    const size_t dash = std::min(filter.find('-'), filter.size());
    const std::string_view suite = test.partList()[0];
    const bool isTyped = test.isTyped;
    std::vector<DiscoveredName> names;
    for (const std::string& prefix : test.needsInstance ? prefixes : Strings{""}) {
        const std::string start = formatted("{}{}{}", prefix, prefix.empty() ? "" : "/", suite);
        const std::string_view instance = test.isParameterised ? "/0" : "";
        const std::string whole =
            isTyped ? formatted("{}/0.{}", start, test.leaf()) : formatted("{}.{}{}", start, test.leaf(), instance);
        if (dash > 0 && !fitsAny(filter.substr(0, dash), ':', whole)) continue;
        if (dash < filter.size() && fitsAny(filter.substr(dash + 1), ':', whole)) continue;
        const std::string_view ending = isTyped ? "<*>" : test.isParameterised ? "/*" : "";
        names.push_back({replaced(formatted("{}.{}{}", start, test.leaf(), ending), "DISABLED_", "")});
    }
    return names;
}

bool passesDoctestFilter(std::string_view argument, std::string_view name, std::string_view suite,
                         std::string_view path) {
    const size_t equals = argument.find('=');
    const std::string option = replaced(trimmed(argument.substr(0, equals), "-"), "dt-", "");
    const std::string patterns = lowered(trimmed(argument.substr(equals + 1), "\""));
    const std::string file = formatted("/{}", path);
    for (const auto& [full, brief, text] : {std::tuple("test-case", "tc", name), std::tuple("test-suite", "ts", suite),
                                            std::tuple("source-file", "sf", std::string_view(file))}) {
        if (option == full || option == brief) return fitsAny(patterns, ',', lowered(text));
        if (option == formatted("{}-exclude", full) || option == formatted("{}e", brief))
            return !fitsAny(patterns, ',', lowered(text));
    }
    return true;
}

std::vector<DiscoveredName> discoverDoctest(const cmake::Discovery& call, const Test& test, std::string_view path) {
    const Views parts = test.partList();
    const std::string_view suite = parts.size() > 1 ? parts[parts.size() - 2] : "";
    // doctest's module puts this option before the specification, whatever that holds.
    Strings arguments = call.filter;
    if (!arguments.empty()) arguments[0].insert(0, "--test-case=");
    if (!allOf(arguments,
               [&](const std::string& argument) { return passesDoctestFilter(argument, test.leaf(), suite, path); }))
        return {};
    DiscoveredName found{formatted("{}{}", test.leaf(), test.isParameterised ? "<*>" : "")};
    if (call.tagsAreLabels && !suite.empty()) found.labels.emplace_back(suite);
    return {found};
}

// Alternatives are separated by commas. Within one, each `[tag]` or name must hold, or with `~` must not.
bool fitsCatchSpec(std::string_view spec, std::string_view name, const Strings& tags) {
    static const Regex term(R"((~|exclude:)?(?:\[([^\]]*)\]|([^\[~\s][^\[~]*)))");
    return anyOf(split(spec, ','), [&](std::string_view alternative) {
        bool holds = true;
        term.forEachMatch(alternative, [&](const Regex::Groups& groups) {
            const bool fits =
                groups[3].empty()
                    ? anyOf(tags, [&](const std::string& tag) { return equalIgnoringCase(tag, groups[2]); })
                    : fitsAny(lowered(trimmed(groups[3], "\" ")), ',', lowered(name));
            holds = holds && fits == groups[1].empty();
        });
        return holds;
    });
}

std::vector<DiscoveredName> discoverCatch(const cmake::Discovery& call, const Test& test) {
    static const Regex bracketed(R"(\[([^\]]*)\])");
    Strings tags;
    for (const std::string& marks : test.more().tags)
        bracketed.forEachMatch(marks, [&](const Regex::Groups& groups) { tags.emplace_back(groups[1]); });
    if (!fitsCatchSpec(joined(call.filter, " "), test.leaf(), tags)) return {};
    return {
        {formatted("{}{}", test.leaf(), test.isParameterised ? " - *" : ""), call.tagsAreLabels ? tags : Strings{}}};
}

} // namespace

bool discovers(const cmake::Discovery& call, const Test& test) {
    // doctest and Catch2 share their macros, so a source alone may not show which it is.
    return call.framework == "gtest" ? test.framework->name == "gtest" : test.framework->isNamedByLeaf;
}

std::vector<DiscoveredName> discover(const cmake::Discovery& call, const Test& test, std::string_view path,
                                     const Strings& instancePrefixes) {
    if (test.isHidden) return {};
    std::vector<DiscoveredName> names = call.framework == "gtest"     ? discoverGoogleTest(call, test, instancePrefixes)
                                        : call.framework == "doctest" ? discoverDoctest(call, test, path)
                                                                      : discoverCatch(call, test);
    for (DiscoveredName& found : names) found.name = call.prefix + found.name + call.suffix;
    return names;
}

} // namespace repogate
