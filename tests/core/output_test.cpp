#include "tests/support/sandbox.h"

namespace repogate {

TEST_CASE("RG-CORE-008 A gate with nothing to check does not pass") {
    const Sandbox repo;
    for (const char* command : {"", "matrix", "labels", "docs", "artifacts", "catalogues", "layers", "trace", "run"})
        CHECK(repo.refusal(command).starts_with("repogate: "));
    repo.add("-- a.md --\ntext\n");
    CHECK_HAS(repo.refusal("check nowhere"), "matches nothing tracked");
    CHECK_HAS(repo.refusal("dosc"), "did you mean 'docs'");
    CHECK_HAS(repo.refusal("--verbos"), "did you mean '--verbose'");
}

TEST_CASE("RG-CORE-009 An unreadable file is exit 2 and the rest is still reported") {
    const Sandbox repo("-- a.md --\n[x](gone.md)\n-- b.md --\ntext\n");
    repo.must("printf '\\0' >> b.md");
    const std::string output = repo.refusal("docs a.md");
    CHECK_HAS(output, "b.md:1:1: error: cannot be read");
    CHECK_HAS(output, "docs/broken-link");
    repo.add("-- repogate.yaml --\nallow: {rule: input/unreadable, path: b.md, reason: A sample}\n");
    CHECK(repo.errors("docs") == "broken-link gone.md");
}

TEST_CASE("RG-CORE-010 Text groups findings by cause and shows 20 for each rule") {
    std::string page = "-- a.md --\n[x](same.md)\n\n[y](same.md)\n";
    for (int i = 0; i < 30; ++i) page += formatted("\n[x](gone{}.md)\n", i);
    const Sandbox repo(page);
    const std::string text = repo.shell("repogate docs").out;
    CHECK(text.starts_with("a.md:1:5: error: same.md does not exist [docs/broken-link]\n    [x](same.md)\n    and 1 "
                           "more with this cause: line 3\n    help: "));
    CHECK_HAS(text, "and 11 more of docs/broken-link");
    CHECK(text.ends_with("docs: 32 errors (1 page, 32 links, 0 external, 0 unchecked)\n"));
    CHECK_HAS(repo.shell("repogate docs --verbose").out, "gone29.md");
}

TEST_CASE("RG-CORE-011 Repository text stays text in every format") {
    const Sandbox repo;
    repo.write("a\n::error::b.md", "[x](<\x1B[2J\\<b\\>&%0A\xFF\xE2\x80\xAE.md>)\n");
    repo.must("git add -A");
    for (const char* format : {"text", "json", "sarif", "github", "gitlab", "junit"}) {
        const Captured result = repo.shell(formatted("repogate --format {}", format));
        CHECK(result.status == 1);
        CHECK_FALSE(contains(result.out, '\x1B'));
        CHECK_FALSE(contains(result.out, '\xFF'));
        CHECK_FALSE(contains(result.out, "\n::error::"));
    }
    repo.must("for f in json sarif gitlab; do repogate --format $f | jq -e . || exit 1; done");
    repo.must("repogate --format junit | python3 -c 'import sys, xml.etree.ElementTree as x; x.parse(sys.stdin)'");
}

TEST_CASE("RG-CORE-012 CI formats have what their readers require") {
    const Sandbox repo("-- sub/repogate.yaml --\n-- sub/a b.md --\n[x](gone.md) [y](gone.md)\n");
    const Node sarif = parseJson(repo.shell("repogate -C sub --format sarif").out);
    const Node& run = sarif["runs"].items.at(0);
    const Node& result = run["results"].items.at(0);
    CHECK(result["locations"].items.at(0)["physicalLocation"]["artifactLocation"]["uri"].text == "sub/a%20b.md");
    CHECK(run["tool"]["driver"]["rules"].items.at(std::stoul(result["ruleIndex"].text))["id"].text ==
          "docs/broken-link");
    for (const Node& rule : run["tool"]["driver"]["rules"].items)
        CHECK(rule["fullDescription"]["text"].text.size() <= 1024);
    const Node gitlab = parseJson(repo.shell("repogate -C sub --format gitlab").out);
    CHECK(gitlab.items.at(0)["fingerprint"].text != gitlab.items.at(1)["fingerprint"].text);
    repo.must("sed -i '1i # Moved down\\n' 'sub/a b.md'");
    CHECK(parseJson(repo.shell("repogate -C sub --format gitlab").out).items.at(0)["fingerprint"].text ==
          gitlab.items[0]["fingerprint"].text);
    CHECK(repo.shell("repogate -C sub --format github")
              .out.starts_with("::error file=sub/a b.md,line=3,col=5,title=docs/broken-link::"));
}

TEST_CASE("RG-CORE-013 Colour is for terminals and a closed pipe is quiet") {
    const Sandbox repo("-- a.md --\n[x](gone.md)\n");
    const auto onTerminal = [&](std::string_view variables) {
        return repo.shell(formatted("TERM=xterm {} script -qec repogate /dev/null", variables)).out;
    };
    CHECK(contains(onTerminal(""), '\x1B'));
    CHECK_FALSE(contains(onTerminal("NO_COLOR=1"), '\x1B'));
    CHECK(repo.shell("(sleep 0.2; repogate; echo $? > ../status) | true").err.empty());
    CHECK(repo.read("../status") == "1\n");
    CHECK_HAS(repo.refusal("> /dev/full"), "cannot write the output");
}

TEST_CASE("RG-CORE-014 Help and the man page and completion come from one definition") {
    const Sandbox repo;
    CHECK_HAS(repo.must("repogate --help"), "audit");
    CHECK_HAS(repo.must("repogate run --help"), "--census");
    CHECK_HAS(repo.must("repogate-docs -h"), "repogate-docs --staged");
    CHECK(repo.must("repogate --version").starts_with("repogate 0."));
    const Captured man = repo.shell("repogate generate man | MANWIDTH=100 man --warnings -l -");
    CHECK_HAS(man.out, "--census");
    CHECK(man.err.empty());
    CHECK(repo.must("source <(repogate generate bash); COMP_WORDS=(repogate run --cen); COMP_CWORD=2; _repogate; echo "
                    "${COMPREPLY[@]}") == "--census\n");
    CHECK_HAS(repo.must("repogate generate fish"), "-l census");
}

} // namespace repogate
