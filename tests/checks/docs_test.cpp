#include "formats/html.h"
#include "formats/markdown.h"
#include "tests/support/sandbox.h"

#include <map>

namespace repogate {
namespace {

std::string randomTablesAndFootnotes(Dice& dice) {
    size_t links = 0;
    const auto cell = [&] {
        return replaced(dice.pick({"a", "[x](#)", "`[x](#)`", "stray `", "a \\| [x](#)", "[open", "shut](#)",
                                   "`a \\| b`", "![x](#)", "**[x](#)**"}),
                        "#", formatted("t{}", ++links));
    };
    std::string page;
    for (int block = 0; block < 12; ++block) {
        const std::string prefix = dice.pick({"", "", "> ", "  "});
        const std::string edge = dice.pick({"|", "|", ""});
        const size_t width = 2 + dice.below(2);
        const auto row = [&](const auto& content) {
            Strings cells;
            for (size_t i = 0; i < width; ++i) cells.push_back(content());
            return formatted("{0}{1}{2}{1}\n", prefix, edge, joined(cells, " | "));
        };
        std::string table = row([] { return "h"; }) + row([&] { return dice.pick({"---", ":-:", "--:"}); });
        for (size_t i = dice.below(4); i > 0; --i) table += row(cell);
        switch (dice.below(6)) {
        case 0: page += formatted("```\n{}```\n\n", table); break;
        case 1: page += formatted("<!--\n{}-->\n\n", table); break;
        case 2: page += formatted("Note[^{0}].\n\n[^{0}]: {1}\n\n    {2}\n\n", block, cell(), cell()); break;
        case 3: page += formatted("{}Text above\n{}# Heading\n\n", prefix, table); break;
        default: page += table + "\nText\n\n";
        }
    }
    return page;
}

std::string randomBlocks(Dice& dice) {
    const Strings leads{"", "", "", "", "", "  ", "    ", "\t", "- ", "* ", "  - ", "1. ", "> ", "# ", ":   ", "!!! "};
    const Strings contents{"",      "",       "",           "",    "",      "text",  "text",       "text", "text",
                           "text",  "`text",  "[x](@)",     "[x",  "y](@)", "[r]",   "[r]: @",     "[r]:", "@",
                           "```",   "~~~",    "===",        "-",   "--- ",  "<div>", "<a href=@>", "<!--", "-->",
                           "<pre>", "</pre>", "a | [x](@)", "-|-", "[^1]:", "{#@}"};
    std::string page;
    for (int line = 0; line < 24; ++line) {
        page += dice.pick(leads);
        page += replaced(dice.pick(contents), "@", formatted("t{}", line));
        page += dice.pick({"\n", "\n", "\n\n", "\r\n"});
    }
    return page;
}

std::string outlineOf(std::string_view text, MarkdownOptions options) {
    const Markdown page = parseMarkdown(text, options);
    std::string outline = formatted("{} tables\n{}", page.tables.size(), page.looseText);
    for (const auto& heading : page.headings)
        outline += formatted("{} heading {}\n", heading.block.begin, heading.text);
    for (const auto& link : page.links) outline += formatted("{} link {}\n", link.block.begin, link.target);
    for (const auto& html : page.html)
        outline += formatted("{} html {}\n", html.block.begin, joined(scanHtml(html.text).targets, " "));
    for (const Span block : page.prose) {
        if (contains(block.of(text), '{')) outline += formatted("{} attributes\n", block.begin);
    }
    return outline;
}

} // namespace

TEST_CASE("RG-DOCS-001 Tables and footnotes have the cells and links that cmark-gfm finds") {
    const Sandbox repo;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const std::string text = randomTablesAndFootnotes(dice);
        const Markdown page = parseMarkdown(text);
        Strings links;
        for (const Markdown::Link& link : page.links) links.push_back(link.target + '\n');
        sortUnique(links);
        size_t cells = 0;
        for (const Table& table : page.tables) {
            for (const TableRow& row : table.rows) cells += row.followsBreak ? 0 : row.cells.size();
        }
        INFO(text);
        repo.write("a.md", text);
        CHECK(
            joined(links, "") ==
            repo.must(
                R"(cmark-gfm -e table -e footnotes a.md | tee a.html | grep -oP '(href|src)="\Kt\d+' | LC_ALL=C sort)"));
        CHECK(cells == std::stoul(repo.must("grep -c '<td' a.html; true")));
    }
}

TEST_CASE("RG-DOCS-002 MkDocs anchors are those of Python-Markdown") {
    Dice dice(7);
    std::string page;
    for (int i = 0; i < 300; ++i) {
        const Strings words{
            "Setup",  "a",   "a_1",     "Café", "C++",  "&",     "-",         "`run()`", "*fast*", "[link](index.md)",
            "日本語", "1.2", "naïve—x", "x²",   "a  b", "&amp;", "<b>tag</b>"};
        page += formatted("## {} {}{}\n\n", dice.pick(words), dice.below(2) == 0 ? dice.pick(words) : "",
                          dice.below(12) == 0 ? formatted(" {{ #own{} }}", i) : "");
    }
    const Sandbox repo("-- mkdocs.yml --\nsite_name: x\n-- docs/index.md --\n-- docs/page.md --\n" + page);
    repo.must(R"x(/usr/bin/python3 -c "
import markdown, re
html = markdown.markdown(open('docs/page.md', encoding='utf-8').read(), extensions=['toc', 'attr_list'])
for id in re.findall(' id=\"(.*?)\"', html): print(f'[x](page.md#{id})\n')
print('[x](page.md#setup-1-1)')" > docs/index.md)x");
    CHECK(repo.errors("docs") == "broken-anchor page.md#setup-1-1");
    CHECK(std::stoi(repo.json("docs")["checked"]["docs"]["links"].text) > 300);
}

TEST_CASE("RG-DOCS-003 A fix changes only the spans that it reports and a second changes nothing") {
    for (unsigned seed = 0; seed < 15; ++seed) {
        Dice dice(seed);
        const Sandbox repo("-- docs/old name.md --\n# Title\nSome text.\n-- docs/Guide.md --\n# Guide\n-- a_test.cpp "
                           "--\nTEST(A, B) { f(); }\n");
        std::string page;
        for (int i = 0; i < 20; ++i) {
            page += dice.pick({"[x](docs/guide.md#guide) ", "![é](<docs/old name.md> \"t\") ", "`[x](docs/guide.md)` ",
                               "[x](./docs/old%20name.md#title) ", "[r][ref] ", "<a href='/docs/GUIDE.md'>x</a> ",
                               "[x](gone.md) ", "is <!-- repogate: count -->1,231<!-- /repogate --> ", "\n", "\n\n",
                               "\n\n| a | [x](docs/guide.md) |\n|-|-|\n\n",
                               "\n\n<!-- repogate: rules layers -->\nold\n<!-- /repogate -->\n\n"});
        }
        page = replaced(page + "\n\n[ref]: docs/guide.md\n", "\n", Views{"\n", "\r\n", "\r"}[seed % 3]);
        repo.write("README.md", page);
        repo.must("git mv 'docs/old name.md' docs/new.md && git add -A && git commit -qm rename");

        std::map<size_t, Node, std::greater<>> fixes;
        const Node report = repo.json("docs");
        for (const Node& finding : report["findings"].items) {
            if (!finding["fix"].isNull()) fixes[std::stoul(finding["fix"]["offset"].text)] = finding["fix"];
        }
        for (const auto& [offset, fix] : fixes)
            page.replace(offset, std::stoul(fix["length"].text),
                         seed % 3 == 2 ? replaced(fix["replacement"].text, "\n", "\r") : fix["replacement"].text);
        CHECK(replaced(replaced(repo.errors("docs --fix"), "broken-link gone.md", ""), "; ", "").empty());
        CHECK(repo.read("README.md") == page);
        CHECK(repo.json("docs --fix")["fixed"].text == "0");
    }
}

TEST_CASE("RG-DOCS-004 A finding has its line and column and suggests what was meant") {
    const Sandbox repo("-- old.md --\nSome text.\n-- a.md --\n# Setting up\n> é `[x](#seting-up)` and\n> a [long\n> "
                       "link](#seting-up), [y](old.md)\n");
    repo.must("git mv old.md new.md && git commit -qm rename");
    const std::string text = repo.shell("repogate docs").out;
    for (const char* part : {"a.md:4:9: error: this page has no #seting-up", "The nearest is #setting-up.",
                             "a.md:4:26: error", "It is now new.md"})
        CHECK_HAS(text, part);
}

TEST_CASE("RG-DOCS-005 What works where the page is shown is not an error") {
    const Sandbox repo(R"(
-- README.md --
[issues](../../issues) [case](#A-Title) [template]({{url}}/x) [linked](link.md#a-title) [a-z][0-9] \[a\][b]

- [private][alice] is a note, not a link

# A title
-- site/_config.yml --
-- site/a.md --
[html](b.html#own) [bare](b) [permalink](/about/)
-- site/b.md --
# B {#own}
-- mkdocs.yml --
hooks: [make_anchors.py]
-- docs/index.md --
[made](#by-a-hook) <img src="../raw.png">
-- third_party/x/README.md --
[theirs](gone.md)
)");
    repo.must("ln -s README.md link.md && ln -s ../README.md docs/readme.md && git add -A");
    CHECK(repo.errors("docs").empty());
    CHECK(repo.json("docs")["findings"].items.size() == 1);
}

TEST_CASE("RG-DOCS-006 A count that parameterised tests make inexact is a lower bound") {
    const Sandbox repo(
        "-- test_a.py --\n@pytest.mark.parametrize('n', [1, 2])\ndef test_a(n): assert n\ndef test_b(): assert f()\n");
    repo.add("-- a.md --\nIt has <!-- repogate: count -->3<!-- /repogate --> tests.\n");
    CHECK(repo.errors("docs").empty());
    repo.must("sed -i s/3/1/ a.md");
    CHECK(repo.errors("docs") == "stale-fact count");
    repo.must("sed -i 's|<!-- /repogate -->||' a.md");
    CHECK_HAS(repo.refusal("docs"), "a.md:1:8: error: cannot be read: this generated block has no");
}

TEST_CASE("RG-DOCS-007 Skipping plain text changes no link or heading") {
    CHECK(parseMarkdown("Text\n\n[x](y)\n\n- more\n", {.plainText = false}).prose.size() == 1);
    for (unsigned seed = 0; seed < 5000; ++seed) {
        Dice dice(seed);
        const std::string text = randomBlocks(dice);
        const bool admonitions = seed % 2 == 0;
        INFO(text);
        REQUIRE(outlineOf(text, {.admonitions = admonitions, .plainText = false}) ==
                outlineOf(text, {.admonitions = admonitions}));
    }
}

} // namespace repogate
