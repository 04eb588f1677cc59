#include "base/limits.h"
#include "tests/support/sandbox.h"

namespace repogate {
namespace {

constexpr std::string_view auditedProject = R"(
-- repogate.yaml --
matrices: m.md
-- m.md --
| ID | Status |
|---|---|
| R-1 | verified |
-- a_test.cpp --
TEST(A, R_1) { EXPECT_TRUE(f()); }
-- r.xml --
<testsuite><testcase classname="A" name="R_1"/></testsuite>
)";

std::string repeatedText(std::string_view text, size_t times) {
    std::string result;
    for (size_t i = 0; i < times; ++i) result += text;
    return result;
}

// Under 1 GiB and 10 seconds of processor time. A sanitizer needs more of both.
Captured runCapped(const Sandbox& repo, std::string_view arguments) {
    const bool isSanitized = contains(readFile(binaryDir() + "/CMakeCache.txt"), "-fsanitize");
    return repo.shell(formatted("{} repogate {}", isSanitized ? "" : "ulimit -v 1048576 -t 10;", arguments));
}

void checkLimit(std::string_view name, std::string_view within, std::string_view beyond, std::string_view arguments,
                std::string_view cause) {
    INFO(name, " ", cause);
    const Sandbox repo(formatted("-- {} --\n-- other.md --\ntext\n", name));
    repo.write(name, within);
    const Captured accepted = runCapped(repo, arguments);
    CHECK_MESSAGE(accepted.status == 0, accepted.err, accepted.out.substr(0, 300));
    repo.write(name, beyond);
    const Captured refused = runCapped(repo, arguments);
    CHECK(refused.status == 2);
    CHECK_HAS(refused.out + refused.err, name);
    CHECK_HAS(refused.out + refused.err, cause);
}

} // namespace

TEST_CASE("RG-SAFE-002 No link makes a check read or quote or copy a file outside the repository") {
    const Sandbox repo(std::string(auditedProject) +
                       "-- sub/page.md --\ntext\n-- a.md --\n[x](out.md#L9) [y](up/secret.md)\n-- CMakeLists.txt --\n"
                       "enable_testing()\nfile(READ ../outside/secret.md a)\nfile(READ out.md "
                       "b)\ninclude(../outside/secret.md)\nadd_test(\"x${a}${b}\" true)\n");
    repo.must("mkdir ../outside && echo '[SECRET](SECRET.md)' | tee ../outside/secret.md > ../outside/page.md && ln -s "
              "../outside/secret.md out.md"
              " && ln -s ../outside up && git add -A && git commit -qm links && rm -r sub && ln -s ../outside sub");
    for (const char* command : {"--verbose", "--fix", "matrix out.md", "matrix sub/page.md", "tests --ctest",
                                "audit --results r.xml --out ../package"}) {
        const Captured result = repo.shell(formatted("repogate {}", command));
        CHECK_FALSE(contains(result.out + result.err, "SECRET"));
    }
    repo.must("echo 'audit: {include: out.md}' >> repogate.yaml");
    CHECK_HAS(repo.refusal("audit --results r.xml --out ../package"), "cannot be included");
    CHECK_FALSE(repo.shell("grep -r SECRET ../package").succeeded());
    repo.must("ln -sf ../outside/secret.md repogate.yaml");
    CHECK_FALSE(contains(repo.refusal(""), "SECRET"));
}

TEST_CASE("RG-SAFE-003 No link makes a command write or remove a file outside the repository") {
    const Sandbox repo(std::string(auditedProject) + "-- a.md --\n[x](gone.md)\n");
    repo.must("mkdir ../outside && echo mine > ../outside/kept && ln -s ../outside out");
    for (const auto& [link, command] :
         {std::pair("repogate.lock", "review"), std::pair("repogate.allow.yaml", "accept --reason x")}) {
        repo.must(formatted("ln -s ../outside/kept {}", link));
        CHECK_HAS(repo.refusal(command), link);
        repo.must(formatted("rm {}", link));
    }
    repo.must("echo 'suites: {s: {run: [\"true\"], format: junit, results: out/kept}}' >> repogate.yaml");
    CHECK_HAS(repo.refusal("run"), "outside the repository");
    CHECK(repo.must("cat ../outside/*") == "mine\n");
}

TEST_CASE("RG-SAFE-004 Checks run no program that the repository names") {
    const Sandbox repo(std::string(auditedProject) + "-- .gitattributes --\n* filter=mine diff=mine\n");
    repo.must("for key in core.fsmonitor filter.mine.clean filter.mine.process diff.mine.textconv diff.external; do "
              "git config $key \"touch $PWD/../ran; cat\"; done"
              " && git config filter.mine.required true && echo '[x](gone.md)' >> m.md && touch a_test.cpp");
    for (const char* command : {"", "--staged", "--rev HEAD", "--fix", "audit --results r.xml --out ../package"})
        CHECK(repo.shell(formatted("repogate {}", command)).status < 2);
    CHECK_FALSE(repo.shell("test -e ../ran").succeeded());
}

TEST_CASE("RG-SAFE-005 A write that fails or is killed leaves each file old or new") {
    const Sandbox repo(std::string(auditedProject) + "-- b.md --\ntext\n-- a.md --\n[x](B.md) [y](gone.md)\n");
    repo.must("repogate review; repogate audit --results r.xml --out ../package; echo 'allow: []' > "
              "repogate.allow.yaml; sed -i 's/f()/g()/' a_test.cpp; git add -A; git commit -qm all");
    const auto state = [&] {
        return repo.must("sha256sum a.md repogate.lock repogate.allow.yaml ../package/*.*; ls -A . ..");
    };
    const std::string before = state();
    const Strings writers{"docs --fix", "accept --reason x", "review", "audit --results r.xml --out ../package"};
    for (const std::string& command : writers) {
        // With a temporary folder, ThreadSanitizer would write a file of its own first.
        CHECK_HAS(repo.shell("ulimit -f 0; TMPDIR=/nonexistent repogate " + command).err, "cannot write");
        CHECK(state() == before);
    }
    for (int delay = 0; delay < 24; ++delay) {
        repo.must(formatted(
            "git checkout -q .; timeout -s KILL 0.{:03}5 repogate {}; cd ../package && sha256sum --quiet -c SHA256SUMS",
            delay, writers[static_cast<size_t>(delay) % writers.size()]));
        CHECK(repo.read("a.md").ends_with(".md) [y](gone.md)\n"));
        CHECK(repo.shell("repogate").status < 2);
    }
}

TEST_CASE("RG-SAFE-006 A fix keeps the BOM and line ends and mode and leaves UTF-16 alone") {
    const Sandbox repo("-- b.md --\ntext\n");
    repo.write("a.md", "\xEF\xBB\xBF caf\xE9\r\n[x](B.md)");
    repo.must("chmod 750 a.md && echo '[x](B.md)' | iconv -t UTF-16 > wide.md && git add -A");
    const std::string wide = repo.read("wide.md");
    CHECK(repo.errors("docs --fix") == "broken-link B.md");
    CHECK(repo.read("a.md") == "\xEF\xBB\xBF caf\xE9\r\n[x](b.md)");
    CHECK(repo.must("stat -c %a a.md") == "750\n");
    CHECK(repo.read("wide.md") == wide);
}

TEST_CASE("RG-SAFE-007 Text beyond a limit is refused at once and text within it works") {
    const std::string paragraph = std::string(62, 'a') + "\n\n";
    const std::string largest = repeatedText(paragraph, limits::parsedFileBytes / paragraph.size());
    checkLimit("a.md", largest, largest + "a", "docs", "64 MiB");
    checkLimit("a.md", repeatedText("![[]()", 5000), repeatedText("![[]()", 40000), "docs", "10000 brackets");
    checkLimit("a.md", "|a|\n|-|\n" + repeatedText("|[a](a.md)|\n", 20000), "|a|\n|-|\n|" + repeatedText("[", 10001),
               "docs", "10000 brackets");
    checkLimit("a.md", repeatedText("> ", 255) + "a", repeatedText("> ", 100000) + "a", "docs", "256 levels");
    const auto nested = [](size_t depth) {
        return repeatedText("[", depth) + R"({"id": "R-1", "status": "planned"})" + repeatedText("]", depth);
    };
    for (const char* name : {"m.json", "m.yaml"})
        checkLimit(name, nested(250), nested(100000), formatted("matrix {}", name), "256 levels");
    const auto groups = [](size_t depth) {
        return repeatedText("describe('a', () => {\n", depth) + repeatedText("})\n", depth);
    };
    checkLimit("a.test.js", groups(250), groups(100000), "tests", "256 levels");
}

TEST_CASE("RG-SAFE-008 CMake beyond a limit is refused at once and CMake within it works") {
    const auto recursion = [](int depth) {
        return formatted(
            "function(f n)\nif(n LESS {})\nmath(EXPR n ${{n}}+1)\nf(${{n}})\nendif()\nendfunction()\nf(1)\n", depth);
    };
    checkLimit("CMakeLists.txt", recursion(250), recursion(300), "tests", "256 levels");
    const auto loops = [](int count) {
        return formatted("foreach(i RANGE {})\nforeach(k RANGE 999)\nset(a 1)\nendforeach()\nendforeach()\n", count);
    };
    checkLimit("CMakeLists.txt", loops(9900), loops(10100), "tests", "10000000 commands");
    const auto doubling = [](int times) {
        return formatted("set(a x)\nforeach(i RANGE 1 {})\nset(a ${{a}}${{a}})\nendforeach()\n", times);
    };
    checkLimit("CMakeLists.txt", doubling(26), doubling(99), "tests", "64 MiB");
    checkLimit("CMakeLists.txt", "", "set(a \"x;\")\nwhile(1)\nset(a \"${a};${a}\")\nlist(LENGTH a n)\nendwhile()\n",
               "tests", "MiB");
}

TEST_CASE("RG-SAFE-009 A result file beyond its limit is refused and a log of any size streams") {
    const Sandbox repo("-- repogate.yaml --\nsuites:\n  xml: {run: x, format: junit}\n"
                       "  loud: {run: [sh, -c, 'head -c 600M /dev/zero; echo; echo 1..1; echo ok 1'], format: tap}\n");
    repo.must("echo '<testsuite>' > r.xml && truncate -s 513M r.xml");
    CHECK_HAS(runCapped(repo, "run xml --from r.xml").err, "r.xml: it is larger than the limit of 512 MiB");
    CHECK(runCapped(repo, "run loud").status == 0);
}

} // namespace repogate
