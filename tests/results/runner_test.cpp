#include "tests/support/sandbox.h"

namespace repogate {

TEST_CASE("RG-RUN-005 Ctrl-C leaves no child behind and no summary") {
    const Sandbox repo("-- repogate.yaml --\nsuites: {s: {run: [sh, s.sh], format: exit}}\n-- s.sh --\ntrue\n");
    repo.must("repogate run && test -s build/repogate/summary.json");
    repo.write("s.sh", "(trap '' TERM INT; sleep 60) &\necho $! > ../child\nkill -INT $PPID\nwait\n");
    CHECK_HAS(repo.refusal("run"), "interrupted");
    CHECK_FALSE(repo.shell("test -e build/repogate/summary.json").succeeded());
    CHECK(
        repo.shell("timeout 10 sh -c 'while grep -qs \"State:.[^Z]\" /proc/$(cat ../child)/status; do sleep 0.1; done'")
            .succeeded());
}

TEST_CASE("RG-RUN-006 A suite runs in its folder and environment and its log is kept") {
    const Sandbox repo(R"(
-- repogate.yaml --
suites:
  b: {run: [sh, -c, 'echo 1..1; echo ok 1 - $${WHO} in $(basename $PWD); echo noise >&2'], dir: '${DIR}', env: {WHO: '${NAME}'}, format: tap}
  a: {run: [no-such-program], format: exit, policy: record}
-- sub/x --
)");
    CHECK_HAS(repo.refusal("run -D DIR=sub"), "needs -D NAME=VALUE");
    const std::string text = repo.must("repogate run -D DIR=sub -D NAME=me");
    CHECK(text.starts_with("a: 0 passed; 1 failed; 0 skipped [record]\nb: 1 passed; 0 failed; 0 skipped [gate]\n"));
    CHECK(text.ends_with("test result: ok. 1 passed; 1 failed (of 2)\n"));
    const Node summary = parseJson(repo.read("build/repogate/summary.json"));
    CHECK(summary["commit"].text + '\n' == repo.must("git rev-parse HEAD"));
    CHECK(repo.read("build/repogate/" + summary["suites"].items.at(1)["log"].text) ==
          "1..1\nok 1 - me in sub\nnoise\n");
    CHECK(repo.errors("run --exclude b --policy a=gate") == "unexpected-failure a");
    CHECK(repo.errors("run --exclude a --exclude b") == "no-tests suites");
}

TEST_CASE("RG-RUN-007 A baseline explains by platform and date and a census only adds") {
    const Sandbox repo(R"(
-- repogate.yaml --
suites: {s: {run: [tclsh, a.test], format: tcltest, baseline: known.yaml}}
-- known.yaml --
known:
  - {test: 'a-1.*', reason: Upstream, platform: [Linux, macos], until: 25 June 2027}
  - {test: b-1, reason: Was upstream, until: 2026-12-31}
min-tests: 4  # mine
-- a.test --
package require tcltest
namespace import tcltest::*
foreach name {a-1.1 a-1.2 b-1 c[1]} { test $name {} -body {expr 0} -result 1 }
cleanupTests
)");
    CHECK(repo.errors("run --repeat 2") == "stale-baseline b-1; unexpected-failure b-1; unexpected-failure c[1]");
    CHECK_HAS(repo.refusal("run --census"), "added 2 failures");
    CHECK(repo.must("git diff --numstat") == "2\t0\tknown.yaml\n");
    repo.must("sed -i \"/Was upstream/d; s/reason: ''/reason: Looked at/\" known.yaml");
    CHECK(repo.json("run")["suites"].items.at(0)["known"].text == "4");
}

TEST_CASE("RG-RUN-008 Shards are judged together and none may be incomplete") {
    const Sandbox repo("-- repogate.yaml --\nsuites: {s: {run: x, baseline: b.yaml}}\n-- b.yaml --\nmin-tests: 2\n-- "
                       "1.tap --\n1..1\nok 1 - a\n-- 2.tap --\n1..1\nok 1 - b\n-- 3.tap --\n1..1\n");
    CHECK(repo.errors("run --from 1.tap --from 2.tap").empty());
    CHECK(repo.errors("run --from 1.tap --from 1.tap") == "too-few s");
    CHECK(repo.errors("run --from 1.tap --from 2.tap --from 3.tap") == "incomplete s");
}

} // namespace repogate
