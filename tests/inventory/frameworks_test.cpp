#include "tests/support/sandbox.h"

namespace repogate {
namespace {

// "name; name=state; ...", where the state is left out when it is active.
std::string declaredTests(std::string_view files) {
    const Node report = Sandbox(files).json("tests");
    Strings tests;
    for (const Node& test : report["tests"].items)
        tests.push_back(test["name"].text + (test["state"].text == "active" ? "" : "=" + test["state"].text));
    return joined(tests, "; ");
}

} // namespace

TEST_CASE("RG-SCAN-001 GoogleTest declarations have the state that the compiler and the runner give them") {
    CHECK(declaredTests(R"cpp(
-- a_test.cpp --
#define WRAP(name) TEST(Macro, name) { f(); }
// A comment that goes on \
TEST(A, Continued) { f(); }
const char quote = '"'; int big = 1'000;
TEST(A, Plain) { f("}"); }
TEST(A, Guarded) { if (!gpu()) GTEST_SKIP(); f(); }
TEST(A, Returns) { if (f()) return; GTEST_SKIP(); }
TEST(A, SkipsLater) { f(); GTEST_SKIP() << "no"; }
TEST(A, SkipsOnWindows) {
#ifdef _WIN32
    GTEST_SKIP();
#endif
    f();
}
TEST(A, Gutted) {
#if 0
    f();
#endif
    SUCCEED() << "later";
}
#if 1
TEST(A, Taken) { f(); }
#else
TEST(A, NotTaken) { f(); }
#endif
class Parked : public testing::Test { void SetUp() override { GTEST_SKIP(); } };
TEST_F(Parked, Never) { f(); }
TEST_P(Used, Each) { f(); }
TEST_P(Unused, Each) { f(); }
INSTANTIATE_TEST_SUITE_P(All, Used, testing::Values(1));
TEST(DISABLED_B, Off) { f(); }
)cpp") == "A.Plain; A.Guarded=conditional; A.Returns=conditional; A.SkipsLater=disabled; A.SkipsOnWindows=conditional; "
          "A.Gutted=empty; A.Taken; "
          "A.NotTaken=disabled; Parked.Never=disabled; Used.Each; Unused.Each=disabled; DISABLED_B.Off=disabled");
}

TEST_CASE("RG-SCAN-002 The other C and C++ frameworks are read") {
    CHECK(declaredTests(R"cpp(
-- boost.cpp --
BOOST_AUTO_TEST_SUITE(outer)
BOOST_AUTO_TEST_CASE(on) { f(); }
BOOST_AUTO_TEST_CASE(off, *utf::disabled()) { f(); }
BOOST_AUTO_TEST_SUITE_END()
BOOST_FIXTURE_TEST_CASE(after, Fixture) { BOOST_TEST(true); }
-- catch.cpp --
TEST_CASE("joined " "title", "[fast]") { SECTION("part") { f(); } }
TEST_CASE("hidden", "[.slow]") { f(); }
TEST_CASE_METHOD(Fixture, "fails", "[!shouldfail]") { f(); }
SCENARIO("story") { f(); }
-- cpputest.cpp --
TEST_GROUP(G) {};
TEST(G, On) { f(); }
IGNORE_TEST(G, Off) { f(); }
-- doc.cpp --
#include <doctest.h>
TEST_SUITE("parked" * doctest::skip()) { TEST_CASE("inside") { f(); } }
TEST_CASE("maybe" * doctest::skip(isWindows)) { f(); }
TEST_CASE("kept" * doctest::skip(false)) { f(); }
-- unity.c --
#include "unity.h"
void test_declared(void);
void test_runs(void) { f(); }
void test_forgotten(void) { f(); }
void helper(void) { f(); }
int main(void) { RUN_TEST(test_runs); }
)cpp") == "outer/on; outer/off=disabled; after=empty; joined title; hidden=disabled; fails=disabled; Scenario: story; "
          "G.On; G.Off=disabled; "
          "inside=disabled; maybe=conditional; kept; test_runs; test_forgotten=disabled");
}

TEST_CASE("RG-SCAN-003 Rust and Go tests are read") {
    CHECK(declaredTests(R"x(
-- a_test.go --
package a
func TestOn(t *testing.T) {
	t.Run("sub one", func(t *testing.T) { t.Skip("later") })
	t.Run(name, func(t *testing.T) { check(t, `func TestRaw(t *testing.T) {}`) })
}
func TestShort(t *testing.T) {
	if testing.Short() { t.Skip() }
	check(t)
}
func Testlower(t *testing.T) { check(t) }
func TestMain(m *testing.M) { m.Run() }
-- b_test.go --
//go:build windows

package a
func TestTagged(t *testing.T) { check(t) }
-- c.go --
func TestNotInATestFile(t *testing.T) { check(t) }
-- src/net/mod.rs --
fn borrow<'a>(x: &'a str) -> char { '{' }
/* /* nested */ #[test] fn commented() { f(); } */
const RAW: &str = r#"#[test] fn raw() { f("); }"#;
#[cfg(test)]
mod tests {
    #[test]
    // #[ignore]
    fn on() { f(); }
    #[ignore = "slow"]
    #[tokio::test(flavor = "multi_thread")]
    async fn off() { f(); }
    #[test]
    #[cfg(feature = "x")]
    fn gated() { f(); }
    #[test]
    fn later() { todo!() }
    fn helper() { f(); }
}
)x") == "TestOn; TestOn/sub_one=disabled; TestShort=conditional; TestTagged=conditional; net::tests::on; "
        "net::tests::off=disabled; "
        "net::tests::gated=conditional; net::tests::later=empty");
}

TEST_CASE("RG-SCAN-004 JavaScript tests are read") {
    CHECK(declaredTests(R"x(
-- a.test.ts --
const pattern = /it\("regex", '/; const text = `${`it("nested", f)`}`;
function test(name, body) { body(); }
describe("outer", () => {
  it("on", async ({ page }) => { expect(pattern.test("x")).toBe(true); });
  it.skip("off", () => { f(); });
  it.todo("later");
  it.each([1, 2])("takes %i", (n) => f(n));
  test.skipIf(isCi)("local", () => { f(); });
  it("hollow", () => {});
  xdescribe("parked", () => { it("inner", function () { f(); }); });
});
-- b.spec.js --
it.only("focus", () => { f(); });
it("rest", () => { f(); });
-- app.js --
it("is not a test file", () => { f(); });
)x") == "outer > on; outer > off=disabled; outer > later=disabled; outer > takes %i; outer > local=conditional; outer "
        "> hollow=empty; "
        "outer > parked > inner=disabled; focus; rest=disabled");
}

TEST_CASE("RG-SCAN-005 JUnit and .NET and Tcl tests are read") {
    CHECK(declaredTests(R"x(
-- A.java --
class A {
    @Test @DisplayName("Adds {up}") void on() { f(); }
    @Disabled("later") @Test void off() { f(); }
    @ParameterizedTest @ValueSource(ints = {1, 2}) void each(int n) throws Exception { f(n); }
    @Test @EnabledOnOs(LINUX) void linux() { f(); }
    void helper() { f(Test.class); }
    @Test private void unseen() { f(); }
    @Test @DisplayName("private") void key() { f(); }
    @Nested @Disabled class Inner { @Test void deep() { f(); } }
}
-- B.cs --
public class B {
    [Fact] public void On() => Check(@"a "" [Fact] \");
    [Fact(Skip = "later")] public async Task Off() { await F(); }
    [TestCase(1)] [TestCase(2)] public void Each(int n) { F(n); }
    [TestMethod, Ignore] public void Parked() { F(); }
    [TestMethod] private void Unseen() { F(); }
    [Fact] private void Seen() { F(); }
}
-- c.test --
test c-1 {old style} {expr 1} 1
test c-2 {with a constraint} unix {expr 1} 1
test c-3 "known" -constraints knownBug \
    -body { f \{ }
test c-4 {hollow} -body {} -result {}
)x") == "A.on; A.off=disabled; A.each; A.linux=conditional; A.unseen=disabled; A.key; A.Inner.deep=disabled; B.On; "
        "B.Off=disabled; B.Each; B.Parked=disabled; B.Unseen=disabled; B.Seen; "
        "c-1; c-2=conditional; c-3=disabled; c-4=empty");
}

TEST_CASE("RG-SCAN-006 The Python tests found are those that pytest collects") {
    const Sandbox repo(R"x(
-- pytest.ini --
[pytest]
python_files = test_*.py check_*.py
-- check_more.py --
def test_configured(): assert f()
-- helper.py --
def test_not_collected(): assert f()
-- test_a.py --
import pytest, unittest
TEXT = """
def test_in_string(): assert f()
"""
@pytest.fixture
def test_client(): return 1
def test_outer():
    def test_nested(): assert f()
    assert f(
1)
def test_twice(): assert f()
@pytest.mark.skip(
    reason="later")
def test_twice(): assert f()
def test_hollow():
    """Says what it will do."""
    pass
def test_skips():
    pytest.skip("later")
def test_may_skip():
    if f():
        pytest.skip("not here")
    assert f()
class Mixin:
    def test_shared(self): assert f()
class TestOne(Mixin):
    class TestInner:
        async def test_deep(self): assert f()
class Old(unittest.TestCase):
    @unittest.skipIf(1 > 2, "never")
    def test_old(self): self.assertTrue(f())
)x");
    const std::string listed = "repogate tests --format json | jq -r '.tests[] | ";
    CHECK(repo.must(listed + ".path + \"::\" + .name' | sort") ==
          repo.must("pytest-3 --collect-only -q -p no:cacheprovider | grep :: | sort"));
    CHECK(repo.must(listed + "select(.state != \"active\") | .name + \"=\" + .state' | xargs") ==
          "test_twice=disabled test_hollow=empty test_skips=disabled test_may_skip=conditional "
          "Old::test_old=conditional\n");
}

TEST_CASE("RG-SCAN-007 A test carries an ID in its name or a tag but not in a mere mention") {
    const Sandbox repo(R"x(
-- repogate.yaml --
matrices: m.csv
-- m.csv --
id,status
SR-1,open
SR-2,open
SR-17,open
SR-2.1,open
-- a_test.cpp --
int helper();
// Verifies: SR-1, SR-2 but never SR-17
TEST(A, Tagged) { f(); }
// Verifies: SR-1
// TEST(A, Removed) { f(); }
TEST(A, AfterRemoved) { f(); }
// Verifies: SR-1

TEST(A, AfterBlankLine) { f("Verifies: SR-1"); /* see SR-2 */ }
TEST(A, Inside) { /* @covers SR-17 */ f(); }
TEST(A, checksSr17Quickly) { f(); }
TEST(A, USR_1) { f(); }
TEST(A, SR_2_1_Deeper) { f(); }
TEST_CASE("tagged", "[SR-2]") { f(); }
-- test_b.py --
"""Covers: SR-17"""
def test_whole_file(): assert f()
)x");
    CHECK(repo.must("repogate tests --format json | jq -r '.tests[] | .ids | join(\",\")' | tr '\\n' '|'") ==
          "SR-1,SR-2|||SR-17|SR-17||SR-2.1|SR-2|SR-17|");
}

} // namespace repogate
