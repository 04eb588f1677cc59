#include "tests/support/sandbox.h"

namespace repogate {
namespace {

constexpr std::string_view linkedPages = "-- a.md --\n[b](sub/b.md#title) [x](gone.md)\n-- sub/b.md --\n# Title\n";

void checkEveryView(const Sandbox& repo, std::string_view folder) {
    for (const char* view : {"", "--staged", "--rev HEAD"})
        CHECK(repo.errors(formatted("docs -C {} {}", folder, view)) == "broken-link gone.md");
}

} // namespace

TEST_CASE("RG-GIT-001 Linked work trees and shallow and sparse and SHA-256 clones give the same verdict") {
    const Sandbox repo(linkedPages);
    repo.must("git worktree add -q ../linked && git clone -q --depth 1 file://$PWD ../shallow && git clone -q --sparse "
              ". ../sparse"
              " && git -C ../sparse sparse-checkout reapply --sparse-index && test ! -e ../sparse/sub"
              " && git init -q --object-format=sha256 ../wide && cp -r a.md sub ../wide && git -C ../wide add -A && "
              "git -C ../wide commit -qm first");
    for (const char* folder : {".", "sub", "../linked", "../shallow", "../sparse", "../wide"})
        checkEveryView(repo, folder);
}

TEST_CASE("RG-GIT-002 A project in a subfolder sees only its own files") {
    const Sandbox repo(
        "-- other.md --\n[x](nope.md)\n-- p/repogate.yaml --\n-- p/a.md --\n[up](../other.md) [x](gone.md)\n");
    checkEveryView(repo, "p");
    CHECK(repo.json("docs -C p")["findings"].items.at(0)["path"].text == "a.md");
}

TEST_CASE("RG-GIT-003 The work tree and the index and a commit are three views") {
    const Sandbox repo(linkedPages);
    repo.must("echo '[s](staged.md)' > a.md && git add a.md && echo '[w](sub/b.md) [n](new.md)' > a.md && rm sub/b.md");
    CHECK(repo.errors("docs") == "broken-link sub/b.md; broken-link new.md");
    CHECK(repo.errors("docs --staged") == "broken-link staged.md");
    CHECK(repo.errors("docs --rev HEAD") == "broken-link gone.md");
    // Git would not commit a file that is only intended to be added.
    repo.must("echo text > staged.md && git add -N staged.md");
    CHECK(repo.errors("docs --staged") == "broken-link staged.md");
    CHECK_HAS(repo.refusal("--rev nowhere"), "names no commit");
}

TEST_CASE("RG-GIT-004 A repository with no commit or a merge in conflict can be checked") {
    const Sandbox repo(linkedPages);
    repo.must("git checkout -qb other && echo one >> a.md && git commit -qam one && git checkout -q main && echo two "
              ">> a.md && git commit -qam two && ! git merge other");
    CHECK(repo.errors("docs") == "broken-link gone.md");
    CHECK_HAS(repo.refusal("docs --staged"), "merge conflict");
    repo.must("rm -rf .git && git init -q && git add -A");
    CHECK(repo.errors("docs") == "broken-link gone.md");
    CHECK(repo.errors("docs --staged") == "broken-link gone.md");
}

TEST_CASE("RG-GIT-005 A path in a submodule is checked only when that is checked out") {
    const Sandbox library("-- README.md --\ntext\n");
    const Sandbox repo("-- a.md --\n[ok](lib/README.md) [x](lib/gone.md)\n");
    repo.must(
        formatted("git -c protocol.file.allow=always submodule -q add {} lib && git commit -qm lib", library.path()));
    CHECK(repo.errors("docs") == "broken-link lib/gone.md");
    repo.must("git submodule -q deinit lib");
    CHECK(repo.errors("docs").empty());
    CHECK(repo.json("docs")["checked"]["docs"]["unchecked"].text == "2");
}

TEST_CASE("RG-GIT-006 Names with spaces and line breaks and bytes that are not UTF-8 work") {
    const Sandbox repo("-- a.md --\n[1](a%20b.md) [2](c%0Ad.md) [3](caf%E9.md) [4](-rf.md)\n");
    for (const char* name : {"a b.md", "c\nd.md", "-rf.md"}) repo.write(name, "text\n");
    repo.write("caf\xE9.md", "[x](gone.md)\n");
    repo.must("git add -A && git commit -qm odd");
    checkEveryView(repo, ".");
    repo.must("repogate accept --reason Odd");
    CHECK(repo.errors("docs").empty());
}

TEST_CASE("RG-GIT-007 A hook in a linked work tree sees the commit being made") {
    const Sandbox repo("-- a.md --\n[b](b.md)\n-- b.md --\ntext\n");
    repo.must("printf '#!/bin/sh\\nexec repogate --staged\\n' > .git/hooks/pre-commit && chmod +x "
              ".git/hooks/pre-commit && git worktree add -q ../linked");
    CHECK_FALSE(repo.shell("cd ../linked && rm b.md && git commit -qam delete").succeeded());
    CHECK(repo.shell("cd ../linked && echo more >> a.md && git commit -qm edit a.md").succeeded());
}

} // namespace repogate
