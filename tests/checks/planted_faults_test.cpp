// Starts from a generated repository that is clean under every check.
#include "findings/rules.h"
#include "tests/support/sandbox.h"

#include <map>

namespace repogate {
namespace {

std::string cleanRepository(Dice& dice, size_t rows) {
    std::string files = R"x(
-- repogate.yaml --
matrices: {path: docs/m.md, id: 'REQ-\d+'}
labels: {known: [unit, proof, gate, un], evidence: proof}
docs: {cite: README.md, mentions: {page: README.md, every: src/*}, generated: {docs/list.md: lister}}
artifacts: {max-size: 50KB, fixtures: 'tests/in/*', pins: {spec.dat: 73cb3858a687a8494ca3323053016282f3dad39d42cf62ca4e79dda2aac7d9ac}}
catalogues: {path: de.po, sources: src, keywords: _, sinks: show}
layers: {core: {paths: src/core}, ui: {paths: src/ui, uses: core}}
-- spec.dat --
x
-- README.md --
[Matrix](docs/m.md#rows), [list][l]; core and ui. <!-- repogate: count -L unit -->1<!-- /repogate --> plain test: `Plain.Works`.

[l]: docs/list.md
-- docs/list.md --
Written by lister.
-- CMakeLists.txt --
enable_testing()
file(GLOB sources tests/*/*_test.cpp)
add_executable(t ${sources})
gtest_discover_tests(t DISCOVERY_TIMEOUT 60 TEST_FILTER *REQ_* PROPERTIES LABELS proof)
gtest_discover_tests(t DISCOVERY_TIMEOUT 60 TEST_FILTER -*REQ_* PROPERTIES LABELS unit)
-- ci.sh --
ctest -L proof
-- src/core/a.h --
int model();
-- src/ui/b.cpp --
#include "core/a.h"
void f() { show(_("%d left")); }
-- de.po --
msgid "%d left"
msgstr "noch %d"
-- tests/in/mass --
1
-- tests/unit/plain_test.cpp --
TEST(Plain, Works) { load("mass"); }
)x";
    std::string matrix = "-- docs/m.md --\n# Rows\n| ID | Status | Code | Tests |\n|-|-|-|-|\n";
    for (size_t row = 1; row <= rows; ++row) {
        const std::string citation =
            replaced(dice.pick({"S#.REQ_#_Works", "`s#_test.cpp::REQ_#_Works`", "s#_test.cpp (REQ_#_Works)"}), "#",
                     std::to_string(row));
        matrix += formatted("| REQ-{} | {} | a.h::model | {} |\n", row, dice.pick({"verified", "**Pass**", "✅ done"}),
                            citation);
        files += formatted("-- tests/unit/s{0}_test.cpp --\n{1}\nTEST(S{0}, REQ_{0}_Works) {{ f(); }}\n", row,
                           dice.pick({"", "// it's {", "auto s = R\"(\")\";"}));
    }
    return files + matrix;
}

// For each rule, a command that plants its fault. `#` stands for some row's number.
const std::map<std::string, std::string>& plantings() {
    static const std::map<std::string, std::string> commands{
        {"matrix/unbacked-claim", "sed -i 's|^TEST|// &|' tests/unit/s#_test.cpp"},
        {"matrix/missing-path", "sed -i '/REQ-# /s/a.h/z.h/' docs/m.md"},
        {"matrix/missing-test", "sed -i s/_Works/_Worked/ tests/unit/s#_test.cpp"},
        {"matrix/missing-symbol", "sed -i s/model/other/ src/core/a.h"},
        {"matrix/dead-test", "sed -i 's/f();//' tests/unit/s#_test.cpp"},
        {"matrix/unknown-id", "sed -i '/REQ-# /d' docs/m.md"},
        {"matrix/duplicate-id", "sed -i '/REQ-# /p' docs/m.md"},
        {"matrix/malformed-id", "sed -i 's/REQ-# /RQE-# /' docs/m.md"},
        {"matrix/unknown-status", "sed -i 's/REQ-# |[^|]*/REQ-# | verfied /' docs/m.md"},
        {"matrix/understated", "sed -i 's/REQ-# |[^|]*/REQ-# | planned /' docs/m.md"},
        {"matrix/malformed-row", "sed -i 's/REQ-# |/& |/' docs/m.md"},
        {"matrix/needs-review", "repogate review && sed -i 's/f();/g();/' tests/unit/s#_test.cpp"},
        {"matrix/split-table", "sed -i 's/^| REQ-# /\\n&/' docs/m.md"},
        {"matrix/moved-line", "sed -i '/REQ-# /s/[^|]*|$/ s#_test.cpp:1 |/' docs/m.md"},
        {"labels/unlabelled", "echo 'add_test(a true)' >> CMakeLists.txt"},
        {"labels/incomplete", "sed -i 's/LABELS proof/LABELS unit/' CMakeLists.txt"},
        {"labels/padded", "sed -i 's/LABELS unit/LABELS proof/' CMakeLists.txt"},
        {"labels/unknown", "sed -i 's/LABELS unit/LABELS unit.x/' CMakeLists.txt"},
        {"labels/list-trap", "sed -i 's/LABELS proof/LABELS \"proof;unit\"/' CMakeLists.txt"},
        {"labels/overlap", "sed -i 's/LABELS proof/LABELS proof.un/' CMakeLists.txt"},
        {"labels/unregistered", "mv tests/unit/s#_test.cpp tests/unit/s#.cpp"},
        {"labels/duplicate", "cp tests/unit/s#_test.cpp tests/unit/copy_test.cpp"},
        {"labels/empty-selection", "sed -i s/proof/proofs/ ci.sh"},
        {"labels/gate-needs-build", "sed -i 's/LABELS unit/LABELS unit.gate/' CMakeLists.txt"},
        {"labels/unresolved", "echo 'pkg_add_test(a)' >> CMakeLists.txt"},
        {"labels/discovery-timeout", "sed -i 's/DISCOVERY_TIMEOUT 60//' CMakeLists.txt"},
        {"docs/broken-link", "sed -i s,docs/list,docs/lost, README.md"},
        {"docs/broken-anchor", "sed -i s/Rows/Claims/ docs/m.md"},
        {"docs/undefined-reference", "sed -i '$d' README.md"},
        {"docs/orphan-page", "echo text > docs/alone.md"},
        {"docs/missing-citation", "sed -i s/Works/Runs/ tests/unit/plain_test.cpp"},
        {"docs/stale-fact", "echo 'TEST(Plain, More) { f(); }' >> tests/unit/plain_test.cpp"},
        {"docs/stale-stamp",
         "printf '\\nAs of %s.\\n' $(git rev-parse HEAD) >> README.md && echo >> tests/unit/plain_test.cpp"},
        {"docs/unmentioned", "mkdir src/net && echo > src/net/c.h"},
        {"docs/unmarked-generated", "echo text > docs/list.md"},
        {"artifacts/committed", "echo > tests/s#.gcda"},
        {"artifacts/ignored", "echo '*.sh' > .gitignore"},
        {"artifacts/too-large", "head -c 50001 /dev/zero > big"},
        {"artifacts/case-clash", "cp ci.sh CI.sh"},
        {"artifacts/broken-symlink", "ln -s gone link"},
        {"artifacts/pin", "echo y > spec.dat"},
        {"artifacts/orphan-fixture", "echo > tests/in/cable"},
        {"catalogues/missing", "echo 'auto s = _(\"New\");' >> src/ui/b.cpp"},
        {"catalogues/unused", "sed -i '$d' src/ui/b.cpp"},
        {"catalogues/stale-binary", "msgfmt -o de.mo de.po && sed -i s/noch/nur/ de.po"},
        {"catalogues/placeholder", "sed -i 's/noch %d/noch/' de.po"},
        {"catalogues/untranslated-literal", "echo 'int i = show(\"Plain\");' >> src/ui/b.cpp"},
        {"layers/forbidden-include", "printf '\\43include \"../ui/b.cpp\"\\n' >> src/core/a.h"}};
    return commands;
}

// Rules and subjects, in no order, since rows may have moved.
std::string verdictOf(const Sandbox& repo, std::string_view options = "") {
    return repo.must(formatted(
        "repogate {} --format json | jq -r '.checked, (.findings[] | .rule + \" \" + .subject)' | sort", options));
}

} // namespace

TEST_CASE("RG-SAFE-010 A planted fault of each kind fires its rule") {
    for (const Rule& rule : allRules())
        CHECK((plantings().contains(rule.name) ||
               isAmong(familyOf(rule.name), Views{"allow", "audit", "input", "results"})));
    for (unsigned seed = 0; seed < 3; ++seed) {
        Dice dice(seed);
        const size_t rows = 2 + dice.below(12);
        const Sandbox repo(cleanRepository(dice, rows));
        REQUIRE(repo.json("")["findings"].items.empty());
        for (const auto& [rule, command] : plantings()) {
            repo.must(formatted("git reset -q --hard && {} && git add -Af",
                                replaced(command, "#", std::to_string(1 + dice.below(rows)))));
            const std::string wanted = rule + " ";
            INFO(wanted);
            CHECK_HAS(verdictOf(repo), wanted);
        }
    }
}

TEST_CASE("RG-SAFE-011 Harmless changes and any view and thread count leave the verdict as it was") {
    const std::string texts = "$(git ls-files '*.md' '*.cpp' '*.h' '*.txt' '*.po' '*.yaml' '*.sh')";
    const Strings changes{"sed -i 's/$/\\r/' " + texts,
                          "sed -i '1s/^/\\xef\\xbb\\xbf/' " + texts,
                          "sed -i 's/ | /   |\\t/g; s/|-/|:---/g' docs/m.md",
                          "(head -n 3 docs/m.md; tail -n +4 docs/m.md | tac) > ../m && mv ../m docs/m.md",
                          "git mv tests/unit tests/quick",
                          "sed -zi 's/\\n//g' docs/m.md repogate.yaml"};
    for (unsigned seed = 0; seed < 4; ++seed) {
        Dice dice(seed);
        const Sandbox repo(cleanRepository(dice, 8));
        for (const char* rule : {"matrix/unbacked-claim", "matrix/dead-test", "matrix/duplicate-id",
                                 "docs/broken-anchor", "catalogues/placeholder", "labels/unlabelled"}) {
            if (dice.below(3) > 0) repo.must(replaced(plantings().at(rule), "#", std::to_string(1 + dice.below(8))));
        }
        const std::string verdict = verdictOf(repo);
        for (const std::string& change : changes) {
            INFO(change);
            repo.must(change + " && git commit -qam change");
            for (const char* options : {"", "--staged", "--rev HEAD"}) CHECK(verdictOf(repo, options) == verdict);
            CHECK(repo.shell("repogate --verbose --jobs 1").out ==
                  repo.shell("cd src && LC_ALL=tr_TR.UTF-8 repogate --verbose --jobs 7").out);
        }
    }
}

} // namespace repogate
