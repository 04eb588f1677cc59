"""Generates the repositories that are timed. The same seed gives the same bytes."""

import random
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

Files = Iterator[tuple[str, str]]
WORDS = ("frame buffer parser reads writes limit header packet queue retry socket timer value state cache index "
         "stream token when the and with of to a is").split()
HEADER = "| ID | Requirement | Status | Tests |\n|---|---|---|---|\n"
dice = random.Random(1)


def words(count: int) -> str:
    return " ".join(dice.choices(WORDS, k=count))


PARAGRAPHS = [f"{words(12)} `{words(1)}` {words(10)}\n{words(14)} *{words(2)}* {words(12)}.\n\n" for _ in range(500)]
STATEMENTS = [dice.choice([f'    EXPECT_EQ({words(1)}_{i}(config, "{words(3)}"), expected[{i}]);\n',
                           f"    const auto {words(1)}{i} = make_{words(1)}({i}, options.{words(1)});\n",
                           f"    if (state.{words(1)} > {i}) {{ update({words(1)}, {words(1)}); }}\n",
                           f"    // {words(8)}\n"]) for i in range(2000)]


def git(folder: Path, *arguments: str, given: str | None = None) -> None:
    subprocess.run(["git", "-C", str(folder), "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c",
                    "gc.auto=0", *arguments], check=True, input=given, text=True, stdout=subprocess.DEVNULL)


def repository(folder: Path, files: Iterable[tuple[str, str]]) -> Path:
    """Writes and commits the files, unless an earlier run did."""
    if (folder / ".git/finished").exists():
        return folder
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    git(folder, "init", "-q", "-b", "main")
    git(folder, "-c", "core.bigFileThreshold=1", "-c", "core.compression=1", "add", "-A")
    git(folder, "commit", "-qm", "Start")
    (folder / ".git/finished").touch()
    return folder


def body(lines: int) -> str:
    return "{\n    run();\n" + "".join(dice.choices(STATEMENTS, k=lines)) + "}\n\n"


def pages(count: int) -> Files:
    def name(i: int) -> str:
        return f"part{i // 100}/page{i}.md"

    for i in range(count):
        sections = [f"## Section {s}\n\n{''.join(dice.choices(PARAGRAPHS, k=3))}"
                    f"See [{words(2)}](../{name(dice.randrange(count) if s else (i + 1) % count)}#section-{s}).\n\n"
                    for s in range(5)]
        yield f"docs/{name(i)}", f"# Page {i}\n\n{''.join(sections)}```cpp\n{body(4)}```\n"
    yield "README.md", f"# Project\n\n[Manual](docs/{name(0)})\n"


def project(scale: int) -> Files:
    """At scale 1: 800 files, 9 MB, 1,200 discovered tests, 100 rows and 150 pages."""
    yield from pages(148 * scale)
    for i in range(450 * scale):
        yield f"src/m{i // 50}/unit{i}.cpp", "".join(f"void f{i}_{k}() {body(22)}" for k in range(11))
    for i in range(200 * scale):
        names = [f"REQ_{i + 1:05}_Holds" if k == 0 and i < 100 * scale else f"Case{k}" for k in range(6)]
        yield f"tests/m{i // 50}/unit{i}_test.cpp", "".join(f"TEST(Unit{i}, {name}) {body(34)}" for name in names)
    yield "matrices/conformance.md", HEADER + "".join(
        f"| REQ-{i + 1:05} | {words(8)} | verified | `Unit{i}.REQ_{i + 1:05}_Holds` |\n" for i in range(100 * scale))
    yield "CMakeLists.txt", """cmake_minimum_required(VERSION 3.22)
project(sample CXX)
enable_testing()
include(GoogleTest)
file(GLOB_RECURSE sources tests/*_test.cpp)
add_executable(tests ${sources})
gtest_discover_tests(tests DISCOVERY_TIMEOUT 60 TEST_FILTER *REQ_* PROPERTIES LABELS conformance)
gtest_discover_tests(tests DISCOVERY_TIMEOUT 60 TEST_FILTER -*REQ_* PROPERTIES LABELS unit)
"""
    yield "repogate.yaml", "matrices: matrices/conformance.md\nlabels: {evidence: conformance}\ndocs: {}\n"


def large_matrix(rows: int, files: int, cite: str = "Suite{0}.REQ_{0:06}_Holds", lines: int = 18) -> Files:
    for i in range(files):
        yield f"tests/m{i // 100}/s{i}_test.cpp", "#include <gtest/gtest.h>\n" + "".join(
            f"TEST(Suite{i}, {name}) {body(lines)}" for name in (f"REQ_{i % rows:06}_Holds", "Reads", "Writes"))
    yield "matrix.md", HEADER + "".join(
        f"| REQ-{i:06} | {words(8)} | verified | `{cite.format(i % files, i)}` |\n" for i in range(rows))
    yield "repogate.yaml", "matrices: matrix.md\n"


def broken_links(count: int) -> Files:
    for i in range(count):
        yield f"docs/d{i // 100}/topic{i}.md", f"# Topic\n\n[a](topik{i}.md) [b](topic{i}.md#topik)\n"


def one_source(megabytes: int) -> Files:
    yield "big_test.cpp", "".join(f"TEST(Big, Case{i}) {body(18)}" for i in range(megabytes * 1000))
    yield "matrix.md", HEADER + "| REQ-1 | Holds | verified | `Big.Case7` |\n"


def add_history(folder: Path, commits: int) -> None:
    """Renames a cited page, then buries the rename under many commits."""
    def commit(change: str, parent: str = "") -> str:
        return f"commit refs/heads/main\ncommitter b <b@example.com> 1800000000 +0000\ndata 0\n{parent}{change}\n"

    if not (folder / "new.md").exists():
        stream = commit("R old.md new.md\n", "from refs/heads/main^0\n") + "".join(
            commit(f"M 644 inline notes/{i % 100}.txt\ndata <<END\n{i}\nEND\n") for i in range(commits))
        git(folder, "fast-import", "--quiet", given=stream)
        git(folder, "reset", "-q", "--hard")


def junit(count: int) -> str:
    cases = "".join(f'<testcase classname="Suite{i // 3}" name="case_{i}" time="0.001" file="s{i // 3}.cpp"/>\n'
                    for i in range(count))
    return f'<?xml version="1.0"?>\n<testsuite name="all" tests="{count}" failures="0">\n{cases}</testsuite>\n'
