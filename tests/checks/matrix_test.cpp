#include "tests/support/sandbox.h"

namespace repogate {
namespace {

constexpr std::string_view citedSources = R"x(
-- tests/io_test.cpp --
TEST(Io, Reads) { f(); }
TEST(Io, ReadsTwice) { f(); }
TEST(Io, DISABLED_Parked) { f(); }
TEST_P(Each, Works) { f(); }
INSTANTIATE_TEST_SUITE_P(All, Each, x);
TEST(Io, R_2_Another) { f(); }
-- tests/test_api.py --
class TestApi:
    def test_get(self): assert f()
-- net/sock_test.go --
func TestTable(t *testing.T) { t.Run(c.name, func(t *testing.T) { f() }) }
func TestPlain(t *testing.T) { f() }
-- web/a.test.js --
describe("clock", () => { it("passes a code review, twice", () => f()); });
-- src/io.cpp --
int readAll();
)x";

// The errors of a matrix whose first row cites this.
std::string errorsOfCiting(const Sandbox& repo, std::string_view cell) {
    repo.add(formatted(
        "-- m.md --\n| ID | Status | Tests |\n|-|-|-|\n| R-1 | verified | {} |\n| R-2 | verified | Io.Reads |\n",
        cell));
    return repo.errors("matrix m.md");
}

} // namespace

TEST_CASE("RG-MTX-001 Each citation form leads to its tests") {
    const Sandbox repo(citedSources);
    for (const char* cell : {"tests/io_test.cpp",
                             "io_test.cpp",
                             "tests\\io_test.cpp",
                             "`tests/`",
                             "tests/*_test.cpp",
                             "`tests/<name>_test.cpp`",
                             "[it](tests/io_test.cpp#L1)",
                             "io_test.cpp:2",
                             "io_test.cpp::Reads",
                             "io_test.cpp (Reads, Io.ReadsTwice)",
                             "io_test",
                             "Io",
                             "Io.Reads",
                             "**Io.Reads**",
                             "Io.Read*",
                             "ReadsTwice",
                             "All/Each.Works/0",
                             "test_api.py::test_get",
                             "test\\_get",
                             "tests.test_api.TestApi.test_get",
                             "TestApi#test_get",
                             "test_get[a, b]",
                             "net/TestPlain",
                             "TestTable/any_name",
                             "passes a code review, twice",
                             "`a code review`",
                             "`clock > passes a code review, twice`",
                             "a.test.js: passes a code review",
                             "checked by hand and by Io.Reads.",
                             "n/a<br>Io.Reads"}) {
        INFO(std::string(cell));
        CHECK(errorsOfCiting(repo, cell).empty());
    }
}

TEST_CASE("RG-MTX-002 A citation that is nearly right is missing and backs nothing") {
    const Sandbox repo(citedSources);
    for (const char* cell : {"Io.Read", "Other.Reads", "io_test.cpp::test_get", "test_ge", "net/TestGone",
                             "tests/TestPlain", "TestPlain/sub", "io_test.cpp:99", "R_1_Works"}) {
        CHECK(errorsOfCiting(repo, cell) == formatted("unbacked-claim R-1; missing-test {}", cell));
    }
    for (const char* cell : {"o_test.cpp", "tests/*_spec.cpp", "gone/"})
        CHECK(errorsOfCiting(repo, cell) == formatted("unbacked-claim R-1; missing-path {}", cell));
    CHECK(errorsOfCiting(repo, "io_test.cpp (ReadsThrice)") == "unbacked-claim R-1; missing-test ReadsThrice");
    CHECK(errorsOfCiting(repo, "Io.Parked") == "unbacked-claim R-1; dead-test Io.Parked");
}

TEST_CASE("RG-MTX-003 Prose and commands and another row's test back nothing") {
    const Sandbox repo(citedSources);
    for (const char* cell :
         {"code review", "tests", "the clock was watched", "`pytest tests/test_api.py`", "pytest tests/", "Io.Rea...",
          "src/io.cpp", "io_test.cpp:6", "https://example.com/io_test.cpp", "create/edit with Node.js", ""}) {
        INFO(std::string(cell));
        CHECK(errorsOfCiting(repo, cell) == "unbacked-claim R-1");
    }
}

TEST_CASE("RG-MTX-004 A status claims by its word and then by its emoji") {
    const Sandbox repo;
    const auto errorsOfStatus = [&](std::string_view status) {
        repo.add(formatted("-- m.md --\n| ID | Status |\n|-|-|\n| R-1 | {} |\n", status));
        return repo.errors("matrix m.md");
    };
    for (const char* status :
         {"VERIFIED", "_Covered_ (slow)", "`pass`", "✅", "✔️ Shipped", "⚠️ implemented", "[x]"})
        CHECK(errorsOfStatus(status) == "unbacked-claim R-1");
    for (const char* status :
         {"Not verified", "not-supported", "✅ partial", "⚠️ Shaky", "N/A", "in_progress", "—", ""})
        CHECK(errorsOfStatus(status).empty());
    CHECK(errorsOfStatus("verifiable") == "unknown-status verifiable");
}

TEST_CASE("RG-MTX-005 A matrix as people save it gives the clean file's result") {
    const Sandbox repo(citedSources);
    const std::vector<std::pair<std::string, std::string>> files{
        {"m.csv", "sep=;\r\nTitle; with a "
                  "mark;;\r\n\r\n\"ID\";\"STATUS\";\"Tests\";\r\nR-1;Verified;\"Io.Reads;\nio_test.cpp\";\r\n;;;\r\nR-"
                  "2;verified;;\r\nR-3;verified;;"},
        {"m.tsv",
         "Exported 1/2/2027\n\nRequirement ID\tTests\tState\nR-1\tIo.Reads, Io\tpass\nR-2\t\tpass\nR-3\t\tpass\n"},
        {"m.md",
         "# "
         "Title\n```csv\nid,status,test_file,test_function\nR-1,done,io_test.cpp,Reads\nR-2,done,,\nR-3,done,,\n```\n"},
        {"m.md",
         "> Req | Done? | Proof\n> --|:-:|--\n> [R-1](#a) | ✅ | `Io.Reads`\n> **R-2** | ✅ | —\n> R-3: Seeks | ✅ | —\n"},
        {"m.md", "1. List\n\n   | ID | Status | Tests |\n   |-|-|-|\n   | **Core** | | |\n   | R-1 | done | Io |\n   "
                 "<!-- a note -->\n   | R-2 | done | |\n   | R-3 | done | |\n"},
        {"m.md", "## R-1 Reads\n**Status**: done\n\nTests:\n- `Io.Reads`\n\n## R-2\n* Status: done\n### R-3: "
                 "Nested\nStatus: done\n"},
        {"m.yaml", "- ID: R-1\n  Status: Done\n  Tests: [{file: io_test.cpp, name: Reads}]\n---\nid: GROUP-1\nrows:\n  "
                   "R-2: {verification: {status: done}}\n  R-3: {verification: {status: done}}\n"},
        {"m.json",
         R"([{"id":"R-1","status":"done","tests":"Io.Reads"},{"id":"R-2","status":"done"},{"id":"R-3","status":"done","tests":null}])"}};
    for (const auto& file : files) {
        const std::string name = file.first;
        INFO(file.second);
        repo.write(name, file.second);
        repo.must("git add -A");
        CHECK(repo.errors("matrix " + name) == "unbacked-claim R-3");
        repo.must(formatted("iconv -f UTF-8 -t UTF-16 {0} > ../wide && mv ../wide {0}", name));
        CHECK(repo.errors("matrix " + name) == "unbacked-claim R-3");
        repo.must("git rm -qf " + name);
    }
    repo.add("-- m.csv --\nid,status\nR-1,\"done\nR-2,done\n");
    CHECK_HAS(repo.refusal("matrix m.csv"), "m.csv:2: this quote is never closed");
}

TEST_CASE("RG-MTX-006 Inference passes over plans and lists and says so") {
    const Sandbox repo(std::string(citedSources) + R"(
-- docs/plans/next.md --
| ID | Status | Tests |
|-|-|-|
| N-1 | done | Io.Reads |
-- docs/suites.md --
| Test | What it does |
|-|-|
| Io.Reads | Reads |
-- hosts.yaml --
- {id: HOST-1, status: ok}
)");
    CHECK_HAS(repo.refusal("matrix"), "passed over docs/plans/next.md");
    repo.add("-- docs/features.md --\n| Feature | Status | Tests |\n|-|-|-|\n| Read | done | Io.Reads |\n| Seek | done "
             "| Io.Seeks |\n");
    CHECK(repo.errors("matrix") == "unbacked-claim Seek; missing-test Io.Seeks");
}

TEST_CASE("RG-MTX-007 With IDs for each section a test counts only in a file that the row cites") {
    const Sandbox repo(R"(
-- repogate.yaml --
matrices: {path: m.md, ids: per-section, evidence: id}
-- m.md --
# A
| ID | Tests |
|-|-|
| FR-1 | test_a.py |
# B
| ID | Tests |
|-|-|
| FR-1 | test_b.py |
-- test_a.py --
def test_fr_1(): assert f()
-- test_b.py --
def test_other(): assert f()
)");
    const Node report = repo.json("matrix");
    REQUIRE(report["findings"].items.size() == 1);
    CHECK(report["findings"].items[0]["line"].text == "8");
}

TEST_CASE("RG-MTX-008 trace shows the evidence and the command that runs it") {
    const Sandbox repo(std::string(citedSources) +
                       "-- m.md --\n| ID | Status | Tests |\n|-|-|-|\n| R-1 | verified | Io.Reads, test_get |\n| R-2 | "
                       "verified | |\n| R-3 | verified | net/ |\n");
    const std::string text = repo.must("repogate trace r-1");
    CHECK_HAS(text, "Io.Reads  tests/io_test.cpp:1");
    CHECK_HAS(text,
              "run: TEST_PROGRAM --gtest_filter=Io.Reads\n    run: pytest tests/test_api.py::TestApi::test_get\n");
    CHECK(repo.json("matrix")["checked"]["matrix"]["weak"].text == "1");
    CHECK_HAS(repo.refusal("trace R-9"), "no matrix has a row R-9");
}

TEST_CASE("RG-MTX-009 trace names claims added and raised and lowered and with evidence lost") {
    const std::string head =
        "-- repogate.yaml --\nmatrices: m.csv\n-- m.csv --\nid,status,tests\nSAME-1,done,Io.Reads\n";
    const Sandbox repo(std::string(citedSources) + head +
                       "A-1,planned,\nA-2,done,Io\nA-3,done,Io.ReadsTwice\nA-4,done,Io\n");
    repo.add(head + "A-1,done,Io\nA-2,partial,Io\nA-3,done,Io.ReadsTwice\nA-5,done,\n");
    repo.must("sed -i /ReadsTwice/d tests/io_test.cpp");
    CHECK(repo.must("repogate trace --since HEAD --format json | jq -r '.rows[] | .id + \" \" + .change'") ==
          "A-1 raised\nA-2 lowered\nA-3 evidence lost\nA-5 added\nA-4 removed\n");
    CHECK_HAS(repo.must("repogate trace --since HEAD"),
              "| A-3 | evidence lost | done | **unbacked** | Io.ReadsTwice |");
}

TEST_CASE("RG-MTX-010 A review lasts through layout but not through a change of meaning") {
    const Sandbox repo(
        "-- repogate.yaml --\nmatrices: m.csv\n-- m.csv --\nid,text,status\nR-2,b,done\nR-1,a,done\n"
        "-- test_a.py --\ndef test_r_1():\n    if a():\n        b()\n    c('x y')\ndef test_r_2(): assert f()\n");
    repo.must("repogate review && git add -A");
    CHECK(repo.must("cut -f1,2 repogate.lock") == "# repogate.lock format 1\nm.csv\tR-1\nm.csv\tR-2\n");
    const auto after = [&](std::string_view edit) {
        return repo.shell(formatted("git checkout -q . && {} && repogate matrix", edit)).out;
    };
    CHECK_HAS(after("sed -i 's/    /  /g; s/b()/b( )  # why/; s/$/\\r/' test_a.py"), "matrix: ok");
    for (const char* edit : {"sed -i 's/    c(/        c(/' test_a.py", "sed -i 's/x y/x  y/' test_a.py"})
        CHECK_HAS(after(edit), "R-1 needs review: test test_r_1 changed");
    CHECK_HAS(after("sed -i s/,b,/,c,/ m.csv"), "R-2 needs review: the row changed");
    repo.must("sed -i 's/format 1/format 2/' repogate.lock");
    CHECK_HAS(repo.refusal("matrix"), "needs a later repogate");
}

} // namespace repogate
