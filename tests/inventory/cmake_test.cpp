#include "cmake/model.h"
#include "tests/support/googletest_project.h"
#include "tests/support/sandbox.h"

namespace repogate {
namespace {

// Scripts that are valid whatever their variables hold.
class RandomScript {
public:
    explicit RandomScript(unsigned seed) : dice_(seed) {}

    std::string write() {
        std::string script = R"(cmake_minimum_required(VERSION 3.25)
function(pack out)
  cmake_parse_arguments(PARSE_ARGV 1 A "x" "y" "z;ab")
  set(${out} "${A_x}/${A_y}/${A_z}/${A_UNPARSED_ARGUMENTS}/${ARGC}" PARENT_SCOPE)
  set(a local)
endfunction()
macro(tail out first)
  set(${out} ${ARGN} ${first})
endmacro()
)";
        for (int i = 0; i < 150; ++i)
            script += formatted("{}\nstring(APPEND LOG \"{}|${{a}}|${{b}}|${{c}}\\n\")\n", statement(2), i);
        return script + "file(WRITE ../log \"${LOG}\")\n";
    }

private:
    std::string variable() { return dice_.pick({"a", "b", "c"}); }
    std::string word() {
        return dice_.pick({"x", "y", "z", "ab", "Ab.c", "1", "0", "10", "ON", "2.10", "a", "\"x;y\"", "\"p q\"",
                           "[[${a}]]", "d/e.tar.gz"});
    }
    std::string quoted() {
        return dice_.below(2) == 0 ? formatted("\"${{{}}}\"", variable())
                                   : dice_.pick({"\"x\"", "\"ab;1\"", "\" 2.9 \"", "\"\""});
    }
    std::string words() {
        return formatted("{} {} {}", word(), dice_.below(2) == 0 ? formatted("${{{}}}", variable()) : "",
                         dice_.below(2) == 0 ? word() : "");
    }
    std::string operand() {
        return dice_.below(2) == 0 ? variable() : dice_.pick({"x", "1", "0", "2.9", "ON", "\"a\"", "\"\""});
    }

    std::string condition(int depth) {
        switch (dice_.below(depth > 0 ? 8 : 5)) {
        case 0: return operand();
        case 1:
            return formatted("{} {} {}", operand(),
                             dice_.pick({"STREQUAL", "STRLESS", "EQUAL", "LESS", "GREATER_EQUAL", "VERSION_LESS"}),
                             operand());
        case 2: return formatted("{} MATCHES {}", variable(), pattern());
        case 3: return formatted("{} IN_LIST {}", operand(), variable());
        case 4: return "DEFINED " + variable();
        case 5: return formatted("NOT ({})", condition(depth - 1));
        default: return formatted("{} {} {}", condition(depth - 1), dice_.pick({"AND", "OR"}), condition(depth - 1));
        }
    }
    std::string pattern() {
        return dice_.pick({"\"[a-c]+\"", "\"(x|y)\"", R"("\\.")", R"("\\d")", "\"[0-9]$\"", "\"a{2}\""});
    }

    std::string statement(int depth) {
        const std::string out = variable();
        switch (dice_.below(depth > 0 ? 20 : 16)) {
        case 0: return formatted("set({} {})", out, words());
        case 1: return formatted("unset({})", out);
        case 2: return formatted("list({} {} {})", dice_.pick({"APPEND", "PREPEND", "REMOVE_ITEM"}), out, words());
        case 3:
            return formatted("list({} {})",
                             dice_.pick({"REVERSE", "SORT", "REMOVE_DUPLICATES", "POP_BACK", "POP_FRONT"}), out);
        case 4: return formatted("list(LENGTH {} {})", variable(), out);
        case 5:
            return formatted("list({} {} {} {})", dice_.pick({"FIND", "JOIN"}), variable(), dice_.pick({"x", "1"}),
                             out);
        case 6: return formatted("list(FILTER {} {} REGEX {})", out, dice_.pick({"INCLUDE", "EXCLUDE"}), pattern());
        case 7:
            return formatted("set({0} x ${{{0}}})\nlist(TRANSFORM {0} {1})", out,
                             dice_.pick({"TOUPPER", "APPEND _s", "REPLACE x y", "PREPEND p AT 0"}));
        case 8:
            return formatted("string({} {} {})",
                             dice_.pick({"TOLOWER", "TOUPPER", "STRIP", "LENGTH", "MAKE_C_IDENTIFIER"}), quoted(), out);
        case 9:
            return formatted("string(REPLACE {} {} {} {})", dice_.pick({"x", "\";\""}), dice_.pick({"\"\"", "-"}), out,
                             quoted());
        case 10:
            return formatted("string(REGEX {} {} {} {})", dice_.pick({"MATCH", "MATCHALL"}), pattern(), out, quoted());
        case 11: return formatted(R"(string(REGEX REPLACE {} "<\\0>" {} {}))", pattern(), out, quoted());
        case 12:
            return formatted("math(EXPR {} \"({} - 7) * 3 {} 4 + -1\")", out, dice_.below(20),
                             dice_.pick({"/", "%", "<<", "&"}));
        case 13:
            return formatted("get_filename_component({} d/e.tar.gz {})", out,
                             dice_.pick({"NAME", "NAME_WE", "NAME_WLE", "EXT", "LAST_EXT", "DIRECTORY"}));
        case 14: return formatted("pack({} {} {})", out, words(), word());
        case 15: return formatted("tail({} x y {})", out, dice_.pick({"", "z", "\"p;q\""}));
        case 16:
            return formatted("foreach(i {})\nif(i STREQUAL y)\n{}()\nendif()\nlist(APPEND {} ${{i}})\nendforeach()",
                             dice_.pick({"RANGE 2", "RANGE 1 7 3", "x y z", "IN ITEMS z y x"}),
                             dice_.pick({"break", "continue"}), out);
        case 17: return formatted("block(PROPAGATE a)\n{}\nendblock()", statement(depth - 1));
        default:
            return formatted("if({})\n{}\nelseif({})\n{}\nelse()\n{}\nendif()", condition(2), statement(depth - 1),
                             condition(1), statement(depth - 1), statement(depth - 1));
        }
    }

    Dice dice_;
};

// One line for each test: its name, its labels and whether it is disabled. An instance is cut back to its test.
constexpr std::string_view instancesFolded = R"( | sed -E 's|<.*>|<*>|; s|(/[^/]*\.[^/]*)/[^ ]*|\1/*|' | sort -u)";

std::string listedByCTest(const Sandbox& repo, std::string_view build) {
    return repo.must(formatted(
        R"x(ctest --test-dir {} --show-only=json-v1 | jq -r '.tests[] | (.properties // [] | from_entries) as $p | "\(.name) \($p.LABELS // [] | sort) \($p.DISABLED // false)"'{})x",
        build, instancesFolded));
}

std::string listedByRepogate(const Sandbox& repo, std::string_view arguments) {
    return repo.must(formatted(
        R"x(repogate tests --ctest {} --format json | jq -r '.tests[] | "\(.name) \(.labels) \(.state == "disabled")"'{})x",
        arguments, instancesFolded));
}

} // namespace

TEST_CASE("RG-CMAKE-001 Random scripts leave the same values as real CMake") {
    const Sandbox repo("-- s.cmake --\n");
    for (unsigned seed = 0; seed < 40; ++seed) {
        const std::string script = RandomScript(seed).write();
        repo.write("s.cmake", script);
        repo.must("cmake -P s.cmake");
        const Project project(findRoot(repo.path()), {});
        const std::string ours = cmake::evaluateScript(project, "s.cmake", {"LOG"}).at("LOG");
        const std::string theirs = repo.read("../log");
        const size_t differsAt = lineStart(
            theirs, static_cast<size_t>(std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).second -
                                        theirs.begin()));
        const std::string step = theirs.substr(differsAt, theirs.find('|', differsAt) - differsAt);
        const std::string before = script.substr(0, script.find(formatted("string(APPEND LOG \"{}|", step)));
        INFO("seed ", seed, ", after ", before.substr(std::min(before.rfind("string(APPEND LOG"), before.size())));
        CHECK(ours.substr(differsAt, 100) == theirs.substr(differsAt, 100));
    }
}

TEST_CASE("RG-CMAKE-002 A GoogleTest project's list is real CTest's in both discovery modes") {
    const Sandbox repo(googleTestProject);
    repo.must("cmake -S . -B ../build -G Ninja");
    CHECK(listedByRepogate(repo, "--build-dir ../build") == listedByRepogate(repo, ""));
    for (const char* mode : {"POST_BUILD", "PRE_TEST"}) {
        repo.must(formatted("cmake -S . -B ../build -DMODE={} && cmake --build ../build", mode));
        CHECK(listedByRepogate(repo, formatted("-DMODE={}", mode)) == listedByCTest(repo, "../build"));
    }
    CHECK(listedByRepogate(repo, "--build-dir ../build") == listedByCTest(repo, "../build"));
    for (const char* selection :
         {"-L conf", "-LE conf", "-L app -L conf", "-LE app -LE conf", "-R 'Plain\\.' -E Fail"}) {
        CHECK(listedByRepogate(repo, selection) == listedByCTest(repo, formatted("../build {}", selection)));
    }
}

TEST_CASE("RG-CMAKE-003 This project's own doctest list is real CTest's") {
    const Sandbox repo;
    // Listing a build tree writes in it, so a copy of its list is asked instead.
    repo.must(formatted("cp {}/tests/*.cmake ..", binaryDir()));
    CHECK(listedByRepogate(repo, "-C " + sourceDir()) == listedByCTest(repo, ".."));
}

TEST_CASE("RG-CMAKE-004 What only a real configure knows makes a test conditional") {
    const Sandbox repo(R"(
-- CMakeLists.txt --
enable_testing()
check_cxx_compiler_flag(-fast HAS_FAST)
if(HAS_FAST)
  set(extra ON)
  add_test(fast true)
else()
  add_test(slow true)
endif()
if(extra)
  add_test(derived true)
endif()
if(FALSE)
  add_test(never true)
endif()
add_test(plain true)
)");
    const std::string states = " --format json | jq -r '.tests[] | .name + \"=\" + .state' | xargs";
    CHECK(repo.must("repogate tests --ctest" + states) == "fast=conditional derived=conditional plain=active\n");
    CHECK(repo.must("repogate tests --ctest -DHAS_FAST=0" + states) == "slow=active plain=active\n");
    CHECK_HAS(repo.must("repogate tests"), "slow (conditional: else() of if(HAS_FAST))");
}

TEST_CASE("RG-CMAKE-005 A test is unbuilt only when no branch could build it") {
    const Sandbox repo(R"(
-- CMakeLists.txt --
enable_testing()
set(names main)
if(WIN32)
  list(APPEND names windows)
endif()
foreach(name ${names})
  add_executable(${name} t/${name}_test.cpp)
endforeach()
ament_add_gtest(wrapped)
-- t/main_test.cpp --
#include "included_test.cpp"
TEST(Main, A) { f(); }
-- t/included_test.cpp --
TEST(Included, A) { f(); }
-- t/windows_test.cpp --
TEST(Windows, A) { f(); }
-- t/wrapped_test.cpp --
TEST(Wrapped, A) { f(); }
-- t/lost_test.cpp --
TEST(Lost, A) { f(); }
-- bazel/other_test.cpp --
TEST(Other, A) { f(); }
)");
    CHECK(repo.must("repogate tests --format json | jq -r '.tests[] | select(.state != \"active\") | .name + \"=\" + "
                    ".state' | xargs") == "Lost.A=unbuilt Windows.A=conditional\n");
}

TEST_CASE("RG-CMAKE-007 A doctest specification selects what the real module selects") {
    const Sandbox repo(R"x(
-- CMakeLists.txt --
cmake_minimum_required(VERSION 3.22)
project(p CXX)
enable_testing()
find_package(doctest REQUIRED)
include(doctest)
add_executable(t a.cpp)
doctest_discover_tests(t TEST_SPEC R-* PROPERTIES LABELS proof)
doctest_discover_tests(t TEST_SPEC * --test-case-exclude=R-* PROPERTIES LABELS unit)
doctest_discover_tests(t TEST_SPEC --test-case=R-* TEST_PREFIX never:)
-- a.cpp --
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
TEST_CASE("R-1 reads") { CHECK(1); }
TEST_CASE("writes") { CHECK(1); }
)x");
    repo.must("cmake -S . -B ../build -G Ninja && cmake --build ../build");
    CHECK(listedByRepogate(repo, "") == listedByCTest(repo, "../build"));
    CHECK(listedByRepogate(repo, "") == "R-1 reads [\"proof\"] false\nwrites [\"unit\"] false\n");
}

TEST_CASE("RG-CMAKE-006 Catch2 filters and stand-ins and presets are understood") {
    const Sandbox repo(R"x(
-- repogate.yaml --
cmake: {include: stand-ins.cmake}
labels: {known: [fast, slow]}
-- stand-ins.cmake --
function(pkg_add_test name)
  add_test(${name} true)
  set_tests_properties(${name} PROPERTIES LABELS slow)
endfunction()
-- CMakeLists.txt --
enable_testing()
add_executable(t a.cpp)
catch_discover_tests(t TEST_SPEC "~[slow]" TEST_PREFIX "f:" PROPERTIES LABELS fast)
catch_discover_tests(t TEST_SPEC "[slow]" PROPERTIES LABELS slow)
pkg_add_test(wrapped)
-- a.cpp --
TEST_CASE("quick") { f(); }
TEST_CASE("long", "[slow]") { f(); }
TEST_CASE("hidden", "[.]") { f(); }
-- CMakePresets.json --
{"testPresets": [{"filter": {"include": {"label": "fast"}}}, {"filter": {"include": {"label": "quick"}}}]}
-- ci.sh --
# ctest -L commented
ctest -L "$LABEL" && ctest --label-regex 'slow|x' \
  -R nothing
)x");
    CHECK(listedByRepogate(repo, "") == "f:quick [\"fast\"] false\nlong [\"slow\"] false\nwrapped [\"slow\"] false\n");
    CHECK(repo.errors("labels") == "empty-selection quick; empty-selection slow|x nothing");
}

} // namespace repogate
