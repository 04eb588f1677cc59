#include "tests/support/sandbox.h"

namespace repogate {
namespace {

constexpr std::string_view userProject = R"(
-- CMakeLists.txt --
cmake_minimum_required(VERSION 3.20)
project(user CXX)
enable_testing()
add_executable(tests a_test.cpp)
add_test(NAME tests COMMAND tests)
find_package(repogate REQUIRED)
repogate_add_gates()
-- docs/conformance.md --
| ID | Status | Tests |
|---|---|---|
| R-1 | verified | A.Works |
| R-2 | verified | A.Gone |
-- README.md --
[Matrix](docs/conformance.md)
-- a_test.cpp --
TEST(A, Works) { this does not compile, and need not; }
)";

// A repository of hooks made from this project's files as they are now.
void usePreCommit(const Sandbox& repo, std::string_view hook) {
    repo.must(formatted("mkdir ../hooks && cd {} && cp -r .pre-commit-hooks.yaml CMakeLists.txt CMakePresets.json app "
                        "bench catalogues checks cmake scripts src tests tools {}"
                        " && cd {} && git init -q && git add -A && git commit -qm hooks",
                        sourceDir(), repo.path("../hooks"), repo.path("../hooks")));
    repo.must(formatted("echo \"repos: [{{repo: 'file://$PWD/../hooks', rev: $(git -C ../hooks rev-parse HEAD), hooks: "
                        "[{{id: {}}}]}}]\" > .pre-commit-config.yaml"
                        " && git add -A && git commit -qm hook && PRE_COMMIT_HOME=$PWD/../cache pre-commit install",
                        hook));
}

void checkDeletionIsRefused(const Sandbox& repo) {
    const Captured refused = repo.shell("git rm -q b.md && PRE_COMMIT_HOME=$PWD/../cache git commit -qm delete");
    CHECK_FALSE(refused.succeeded());
    CHECK_HAS(refused.out + refused.err, "docs/broken-link");
    repo.must("echo text > a.md && PRE_COMMIT_HOME=$PWD/../cache git commit -qam unlink");
}

} // namespace

TEST_CASE("RG-PKG-001 Installed gates fail and pass in a tree that is configured but not built") {
    const Sandbox repo(userProject);
    repo.must(
        formatted("cmake --install {} --prefix ../prefix && cmake -S . -B ../build -DCMAKE_PREFIX_PATH=$PWD/../prefix",
                  binaryDir()));
    const Captured failing = repo.shell("ctest --test-dir ../build -L gate --output-on-failure");
    CHECK_FALSE(failing.succeeded());
    CHECK_HAS(failing.out, "no test is named A.Gone");
    repo.must("sed -i s/Gone/Works/ docs/conformance.md");
    CHECK_HAS(repo.must("ctest --test-dir ../build -L gate"), "0 tests failed out of 3");
    CHECK(repo.must("repogate tests -L gate --format json | jq -r '.tests[].name'") ==
          repo.must("ctest --test-dir ../build -L gate --show-only=json-v1 | jq -r '.tests[].name'"));
}

TEST_CASE("RG-PKG-002 The Debian package and the tarball do the main job with only git") {
    const Sandbox repo(userProject);
    repo.must(formatted("cd .. && cpack --config {}/CPackConfig.cmake -B packages && dpkg-deb -x packages/*.deb deb && "
                        "mkdir tar only alone"
                        " && tar -xf packages/*.tar.gz -C tar --strip-components 1 && ln -s $(command -v git) only/ && "
                        "cp tar/bin/repogate-matrix alone/",
                        binaryDir()));
    for (const char* program : {"deb/usr/bin/repogate", "tar/bin/repogate", "alone/repogate-matrix"}) {
        CHECK_HAS(repo.shell(formatted("env -i PATH=$PWD/../only ../{}", program)).out, "matrix/unbacked-claim");
    }
    CHECK_HAS(repo.must("file ../tar/bin/repogate"), "statically linked");
    CHECK(repo.must("dpkg-deb -f ../packages/*.deb Depends") == "git\n");
    repo.must("ls ../deb/usr/share/man/man1/repogate.1 ../deb/usr/share/bash-completion/completions/repogate");
}

TEST_CASE("RG-PKG-003 The pre-commit hook for an installed binary refuses a commit that only deletes") {
    const Sandbox repo("-- a.md --\n[b](b.md)\n-- b.md --\ntext\n");
    usePreCommit(repo, "repogate-docs-system");
    checkDeletionIsRefused(repo);
}

TEST_CASE("RG-PKG-004 The other pre-commit hook builds itself once and names what is missing") {
    const Sandbox repo("-- a.md --\n[b](b.md)\n-- b.md --\ntext\n");
    usePreCommit(repo, "repogate");
    CHECK_HAS(repo.shell("PKG_CONFIG_LIBDIR=/nowhere ../hooks/scripts/hook").err, "libre2-dev");
    checkDeletionIsRefused(repo);
    repo.must("ls ../cache/repo*/build/bin/repogate");
}

TEST_CASE("RG-PKG-005 The README shows what the example really prints") {
    const Captured example = Sandbox().shell(formatted("repogate -C {}/docs/example", sourceDir()));
    CHECK(example.status == 1);
    CHECK_HAS(readFile(sourceDir() + "/README.md"), example.out);
}

} // namespace repogate
