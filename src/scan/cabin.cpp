#include "scan/scanner.h"

namespace repogate {

std::vector<Test> scanCabinManifest(std::string_view text, std::vector<Strings>& sourcesOfEach) {
    static const Regex table(R"((?m)^[ \t]*\[+[ \t]*([^\]\n]*?)[ \t]*\]+[ \t\r]*$)");
    static const Regex name(R"((?m)^[ \t]*name[ \t]*=[ \t]*["']([^"']*))");
    static const Regex isTest(R"((?m)^[ \t]*type[ \t]*=[ \t]*["'](cpp_)?test["'])");
    static const Regex sources(R"((?m)^[ \t]*sources[ \t]*=[ \t]*\[([^\]]*))");
    // TOML has a shell's comments and quotes.
    const std::string toml = Source(text, *languageOf("x.sh")).withoutComments({0, text.size()});
    std::vector<std::pair<std::string_view, size_t>> tables;
    table.forEachMatch(toml,
                       [&](const Regex::Groups& groups) { tables.emplace_back(groups[1], offsetIn(toml, groups[0])); });

    std::vector<Test> tests;
    std::string package;
    const LineIndex lines(toml);
    for (size_t i = 0; i < tables.size(); ++i) {
        const auto& [title, begin] = tables[i];
        const Span span{begin, i + 1 < tables.size() ? tables[i + 1].second : toml.size()};
        Regex::Groups groups;
        if (title == "package" && name.search(span.of(toml), 0, groups)) package = groups[1];
        if (!title.starts_with("target.") || !isTest.foundIn(span.of(toml))) continue;
        tests.push_back({.parts = std::string(trimmed(title.substr(title.find('.') + 1), "\"'")),
                         .framework = &frameworkNamed("cabin"),
                         .line = lines.place("", begin).line,
                         .begin = static_cast<uint32_t>(span.begin),
                         .end = static_cast<uint32_t>(span.end)});
        Strings& paths = sourcesOfEach.emplace_back();
        if (!sources.search(span.of(toml), 0, groups)) continue;
        for (const std::string_view path : split(groups[1], ',')) paths.emplace_back(trimmed(trimmed(path), "\"'"));
    }
    for (Test& test : tests) test.parts = package + Test::partSeparator + test.parts;
    return tests;
}

} // namespace repogate
