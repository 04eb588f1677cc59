#include "results/result.h"
#include "runner/compare.h"
#include "tests/support/sandbox.h"

namespace repogate {
namespace {

std::string sampleLog(std::string_view name) {
    return readFile(formatted("{}/tests/fixtures/logs/{}", sourceDir(), name));
}

std::string totalsOf(const RunResult& result) {
    if (!result.incomplete.empty()) return "incomplete";
    return formatted("{}/{}/{}", result.count(Outcome::Passed), result.count(Outcome::Failed),
                     result.count(Outcome::Skipped));
}

struct KnownLog {
    std::string name;
    std::string totals;   // passed/failed/skipped
    std::string lastWord; // of its first totals
};

// doctest and Catch2 write a subcase as they would a case, so each counts as a test.
const std::vector<KnownLog>& completeLogs() {
    static const std::vector<KnownLog> logs{
        {"ctest3-pass.xml", "1/0/1", "</testsuite>"},
        {"ctest3-mixed.xml", "4/7/3", "</testsuite>"},
        {"ctest4-mixed.xml", "4/7/3", "</testsuite>"},
        {"ctest3-notests.xml", "0/0/0", "/>"},
        {"ctest4-gtest-setup-failure.xml", "0/1/0", "</testsuite>"},
        {"gtest-pass.xml", "8/0/2", "</testsuites>"},
        {"gtest-fail.xml", "6/2/2", "</testsuites>"},
        {"doctest-pass.xml", "3/0/0", "</testsuites>"},
        {"doctest-fail.xml", "5/2/0", "</testsuites>"},
        {"catch2-pass.xml", "3/0/0", "</testsuites>"},
        {"catch2-fail.xml", "4/1/1", "</testsuites>"},
        {"pytest-pass.xml", "6/0/2", "</testsuites>"},
        {"pytest-fail.xml", "4/2/2", "</testsuites>"},
        {"gtest-pass.txt", "8/0/2", "PASSED  ] 8 tests."},
        {"gtest-fail.txt", "6/2/2", "PASSED  ] 6 tests."},
        {"gtest-setup.txt", "0/1/1", "PASSED  ] 0 tests."},
        {"gtest-flaky.txt", "0/1/0", "PASSED  ] 0 tests."},
        {"cargo-pass.txt", "7/0/1", "finished in"},
        {"cargo-fail.txt", "6/1/1", "finished in"},
        {"cargo-failfast.txt", "4/1/1", "finished in"},
        {"go-pass.json", "5/0/1", "\"pass\",\"Package\":\"example.test/demo/a\",\"El"},
        {"go-fail.json", "3/2/1", "\"fail\",\"Package\":\"example.test/demo/a\",\"El"},
        {"go-flaky.json", "0/1/0", "\"Elapsed\":0.012"},
        {"tap13-node-pass.txt", "6/0/2", "\n1..7"},
        {"tap13-node-fail.txt", "4/2/2", "\n1..7"},
        {"tap-perl-pass.txt", "3/0/2", "last\n"},
        {"tap-perl-fail.txt", "2/1/2", "last\n"},
        {"tcltest-pass.txt", "6/0/1", "Failed\t0"},
        {"tcltest-fail.txt", "3/3/1", "Failed\t3"},
        {"tcltest-verbose.txt", "3/3/1", "Failed\t3"},
        {"tcltest-onefile.txt", "1/3/1", "Failed\t3"},
        {"tcltest-nested.txt", "3/3/1", "Failed\t3"},
        {"sak-pass.txt", "6/0/1", "#Errors      0"},
        {"sak-fail.txt", "3/3/1", "#Errors      0"}};
    return logs;
}

} // namespace

TEST_CASE("RG-RUN-001 Each real log gives its true totals and its format is told by content") {
    for (const KnownLog& log : completeLogs()) {
        INFO(log.name);
        CHECK(totalsOf(readResults(sampleLog(log.name), "")) == log.totals);
        CHECK(totalsOf(readResults("\xEF\xBB\xBF" + replaced(sampleLog(log.name), "\n", "\r\n"), "")) == log.totals);
    }
}

TEST_CASE("RG-RUN-002 The log of a crash or an early exit or a failed build is incomplete") {
    for (const char* name :
         {"gtest-crash.txt", "gtest-exit0.txt", "doctest-crash.xml", "catch2-crash.xml", "pytest-int.xml",
          "pytest-crash.txt", "cargo-crash.txt", "cargo-exit0.txt", "go-crash.json", "go-build.json",
          "tap-perl-crash.txt", "tap-perl-bail.txt", "tcltest-crash.txt", "tcltest-error.txt",
          "tcltest-fail-then-exit0.txt", "sak-error.txt", "sak-crash.txt", "sak-exit0.txt"}) {
        INFO(std::string(name));
        CHECK(totalsOf(readResults(sampleLog(name), "")) == "incomplete");
    }
    for (const char* text : {R"(<testsuite tests="2"><testcase name="a"/></testsuite>)",
                             R"(<testsuite failures="1"><testcase name="a"/></testsuite>)", "1..2\nok 1\nok 1\n"}) {
        CHECK(totalsOf(readResults(text, "")) == "incomplete");
    }
}

TEST_CASE("RG-RUN-003 A log cut at any byte before its totals is never a complete run") {
    for (const KnownLog& log : completeLogs()) {
        const std::string text = sampleLog(log.name);
        const size_t totals = text.find(log.lastWord);
        REQUIRE_MESSAGE(totals != npos, log.name);
        size_t complete = 0;
        for (size_t size = 0; size < totals + log.lastWord.size(); ++size)
            complete += readResults(text.substr(0, size), "").incomplete.empty() ? 1 : 0;
        CHECK_MESSAGE(complete == 0, log.name);
    }
}

TEST_CASE("RG-RUN-004 A reference is compared within its tolerances however it was saved") {
    const auto differs = [](std::string_view actual, std::string_view reference) {
        return compareCsv(actual, reference, {"a", "r", 0.01, 0.5}).value_or("");
    };
    for (const char* reference :
         {"t,x\n0,100.5\n1,nan\n", "Run 7\r\n\r\nt;x;\r\n0;100,5;\r\n1;nan;\r\n", "t\tx\n0.0\t1.005E+2\n1\tnan"})
        CHECK(differs("t,x\n0,102\n1,nan\n", reference).empty());
    CHECK(differs("t,x\n0,103\n1,150\n", "t,x\n0,100\n1,100\n") ==
          "2 cells differ; the worst is at line 3, column x: '150', not '100'");
    CHECK_HAS(differs("t,x\n0,inf\n", "t,x\n0,1e308\n"), "'inf'");
    CHECK_HAS(differs("t,x\n", "t,x\n0,1\n"), "1 row, not 2");
    CHECK_HAS(differs("t,x\n0,1,2\n", "t,x\n0,1\n"), "3 cells, not 2");
}

} // namespace repogate
