#include "tests/support/googletest_project.h"
#include "tests/support/sandbox.h"

namespace repogate {
namespace {

std::string verdictsFrom(const Sandbox& repo, std::string_view results) {
    return repo.must(formatted("repogate audit --results {} --out ../package > ../said; test $? -lt 2 && jq -r "
                               "'.rows[].verdict' ../package/trace.json | xargs",
                               results));
}

std::string matrixOfClaims(int count) {
    std::string files = "-- repogate.yaml --\nmatrices: m.csv\n-- m.csv --\nid,status\n";
    for (int i = 1; i <= count; ++i) files += formatted("R-{},verified\n", i);
    return files;
}

} // namespace

TEST_CASE("RG-AUD-001 A real GoogleTest project gets the same verdicts from each kind of result") {
    const Sandbox repo(googleTestProject);
    repo.must("cmake -S . -B ../build -G Ninja && cmake --build ../build && cd ../build && ! ctest --output-junit "
              "../ctest.xml && ! ./tests --gtest_output=xml:../gtest.xml > ../gtest.txt");
    for (const char* results : {"../ctest.xml", "../gtest.xml", "../gtest.txt"})
        CHECK(verdictsFrom(repo, results) == "proven failed not-run not-run proven failed proven failed\n");
    repo.must("cd ../build && ! ctest -R whole --output-junit ../whole.xml");
    CHECK_FALSE(contains(verdictsFrom(repo, "../whole.xml"), "proven"));
    CHECK_HAS(repo.read("../said"), "Pass the program's own results");
}

TEST_CASE("RG-AUD-002 Results are joined to tests across the ways that runners rename them") {
    const Sandbox repo(matrixOfClaims(6) + R"x(
-- tests/test_a.py --
import pytest
class TestK:
    @pytest.mark.parametrize("n", ["a.b", "c/d"])
    def test_r_1(self, n): assert n
-- src/wire.rs --
mod tests { #[test] fn r_2() { f(); } }
-- a_test.go --
func TestTable(t *testing.T) { t.Run("R-3 holds", func(t *testing.T) { f() }) }
-- d.cpp --
TEST_CASE("R-4 a/b") { SUBCASE("one") { f(); } SUBCASE("two") { f(); } }
-- a.test.js --
describe("clock", () => { it("ticks for R-5.", () => f()); });
-- A.java --
class ATest { @ParameterizedTest void checksR_6(int n) { f(); } }
)x");
    repo.must("PYTHONDONTWRITEBYTECODE=1 pytest-3 -q -p no:cacheprovider --junitxml ../py.xml");
    repo.write("../cargo.txt",
               "running 1 test\ntest wire::tests::r_2 ... ok\ntest result: ok. 1 passed; 0 failed; 0 ignored\n");
    repo.write("../go.json", "{\"Action\":\"pass\",\"Package\":\"x/a\",\"Test\":\"TestTable/"
                             "R-3_holds\"}\n{\"Action\":\"pass\",\"Package\":\"x/a\"}\n");
    repo.write(
        "../d.xml",
        R"(<testsuite doctest_version="2"><testcase classname="d.cpp" name="R-4 a/b/one"/><testcase classname="d.cpp" name="R-4 a/b/two"><failure/></testcase></testsuite>)");
    repo.write("../node.tap", "    ok 1 - ticks for R-5.\n    1..1\nok 1 - clock\n1..1\n");
    repo.write("../java.xml",
               R"x(<testsuite><testcase classname="org.demo.ATest" name="checksR_6(int)[1]"/></testsuite>)x");
    CHECK(verdictsFrom(repo, "../py.xml ../cargo.txt ../go.json ../d.xml ../node.tap ../java.xml") ==
          "proven proven proven failed proven proven\n");
}

TEST_CASE("RG-AUD-003 A result that is ambiguous or another test's proves nothing") {
    const Sandbox repo(matrixOfClaims(4) + R"(
-- a_test.cpp --
// Verifies: R-1
TEST(Same, Name) { f(); }
TEST(A, R_2) { f(); }
TEST(A, R_4_One) { f(); }
TEST(A, R_4_Two) { f(); }
-- b_test.cpp --
TEST(Same, Name) { f(); }
-- test_a.py --
def test_r_3(): assert f()
)");
    repo.write(
        "../r.xml",
        R"(<testsuite><testcase classname="Same" name="Name"/><testcase classname="B" name="R_2"/><testcase name="R_2"/>
        <testcase classname="test_other" name="test_r_3"/><testcase classname="A" name="R_4_One"/></testsuite>)");
    CHECK(verdictsFrom(repo, "../r.xml") == "not-run not-run not-run not-run\n");
}

TEST_CASE("RG-AUD-004 A summary of repogate run is evidence only for its own commit") {
    const Sandbox repo(matrixOfClaims(1) + "-- e2e/boot.sh --\n#!/bin/sh\n# Verifies: R-1\ntrue\n");
    repo.must("chmod +x e2e/* && printf 'tests: {files: e2e/*}\\nsuites: {e2e: {executables: e2e/*}}\\n' >> "
              "repogate.yaml && git commit -qam suite && repogate run --out ../run");
    CHECK(repo.errors("audit --results ../run/summary.json --out ../package").empty());
    repo.must("git commit -q --allow-empty -m later");
    CHECK(repo.errors("audit --results ../run/summary.json --out ../package") == "dirty work tree");
}

TEST_CASE("RG-AUD-005 The package replaces only an earlier package and freezes what it is asked to") {
    const Sandbox repo(matrixOfClaims(1) +
                       "-- a_test.cpp --\nTEST(A, R_1) { f(); }\n-- records/a\\b.txt --\nSigned.\n-- r.xml "
                       "--\n<testsuite><testcase classname=\"A\" name=\"R_1\"/></testsuite>\n");
    repo.must("echo 'audit: {include: records}' >> repogate.yaml && git commit -qam include");
    const std::string audit = "repogate audit --results r.xml --out ../package/";
    repo.must(formatted("{0} && cp -r ../package ../first && {0} --jobs 1 && diff -r ../package ../first && cd "
                        "../package && sha256sum -c SHA256SUMS",
                        audit));
    CHECK(repo.read("../package/included/records/a\\b.txt") == "Signed.\n");
    repo.write("../package/notes.txt", "mine");
    CHECK_HAS(repo.shell(audit).err, "holds notes.txt");
    CHECK(repo.read("../package/notes.txt") == "mine");
}

TEST_CASE("RG-AUD-006 In a real browser the page searches and filters and keeps hostile text as text") {
    const Sandbox repo(R"x(
-- repogate.yaml --
matrices: m.csv
-- m.csv --
id,requirement,status
R-1,<img src=x onerror=document.title=1></script>{{rows}},verified
R-2,Writes,verified
R-3,Seeks,deferred
-- a_test.cpp --
TEST(A, R_1) { f(); }
TEST(Needle, R_2) { f(); }
)x");
    repo.write(
        "../r.xml",
        R"(<testsuite><testcase classname="A" name="R_1"/><testcase classname="Needle" name="R_2"><failure/></testcase></testsuite>)");
    CHECK(verdictsFrom(repo, "../r.xml") == "proven failed open\n");
    repo.write("../driven.html", formatted("{}<script>{}</script>", repo.read("../package/index.html"),
                                           readFile(sourceDir() + "/tests/results/drive_page.js")));
    const std::string page = repo.must("timeout 60 chromium --headless $([ $(id -u) = 0 ] && echo --no-sandbox) "
                                       "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
                                       " --disable-component-update --disable-sync --user-data-dir=../profile "
                                       "--dump-dom \"file://$PWD/../driven.html#row-R-2\"");
    CHECK_HAS(page, "seen: Audit failed | images 0 | open row-R-2 | R-1 R-2 R-3 | R-2 | R-1 | R-3 | 1 of 3 rows");
}

} // namespace repogate
