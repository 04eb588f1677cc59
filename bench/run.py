"""Times repogate beside its peers, and prints a Markdown table of medians, peak memory and ratios."""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import inputs
from inputs import repository
from timing import Command, measure

ROOT = Path(__file__).resolve().parent.parent
LYCHEE = ["lychee", "--offline", "--include-fragments", "--no-progress"]


def ours(arguments: str, answer: str = "", status: int = 0, reset: str = "") -> Command:
    return Command(["repogate", *arguments.split()], answer, (status,), reset)


def beside(title: str, folder: Path, command: Command, name: str, peer: Command) -> None:
    if not shutil.which(peer.words[0]):
        print(f"| {title} | | {peer.words[0]} is not on PATH | |")
        return
    a, b = measure(folder, [command, peer])
    print(f"| {title} | {a} | {name}: {b} | {a.seconds / b.seconds:.3g} |", flush=True)


def alone(title: str, folder: Path, command: Command) -> None:
    print(f"| {title} | {measure(folder, [command], 0.5)[0]} | | |", flush=True)


def gates(work: Path) -> None:
    for scale in (1, 10, 100):
        folder = repository(work / f"project{scale}", inputs.project(scale))
        beside(f"All gates, {800 * scale:,} files", folder, ours("", rf"{100 * scale} rows(.|\n)*{1200 * scale} tests"),
               "ripgrep", Command(["rg", "-c", r"REQ[-_]\d+", "."], f"conformance.md:{100 * scale}"))


def matrix(work: Path) -> None:
    beside("Matrix, 10,000 rows over 30,000 files", repository(work / "matrix", inputs.large_matrix(10000, 30000)),
           ours("matrix", "10000 claims"), "ripgrep", Command(["rg", "-o", r"REQ[-_]\d+", "."], "REQ_009999"))


def compare_docs(title: str, folder: Path, answer: str = "") -> None:
    beside(title, folder, Command(["repogate", "docs"], answer, (0, 1)), "lychee",
           Command([*LYCHEE, "**/*.md"], "Total", (0, 2)))


def docs(work: Path) -> None:
    compare_docs("Docs, 10,000 pages", repository(work / "pages", inputs.pages(10000)), "ok .*50001 links")


def compare_listing(title: str, folder: Path, work: Path) -> None:
    build = work / "configured"
    configure = f"cmake -S . -B {build} -G Ninja && ctest --test-dir {build} --show-only"
    beside(title, folder, ours("tests --ctest"), "configure and list",
           Command(["sh", "-c", configure], "Total Tests", reset=f"rm -rf {build}"))


def listing(work: Path) -> None:
    compare_listing("CTest's list, 1,200 tests", repository(work / "project1", inputs.project(1)), work)


def views(work: Path) -> None:
    for scale in (1, 10):
        folder = repository(work / f"project{scale}", inputs.project(scale))
        inputs.git(folder, "update-index", "--refresh")
        for view in ("--staged", "--rev HEAD"):
            beside(f"`{view}`, {800 * scale:,} files", folder, ours(view, "ok"), "the default", ours("", "ok"))
    beside("Start-up, one file", repository(work / "one", [("README.md", "# One\n")]), ours("", "ok"),
           "`git ls-files`", Command(["git", "ls-files", "--stage"], "README"))


def artifacts(work: Path) -> None:
    folder = repository(work / "many", ((f"d{i // 100}/f{i}.cpp", f"int f{i};\n") for i in range(100000)))
    beside("Artifacts, 100,000 files", folder, ours("artifacts", "100000 files"), "`git status`",
           Command(["git", "status"], "clean"))


def results(work: Path) -> None:
    folder = repository(work / "results", [("r.xml", inputs.junit(100000)),
                                           ("repogate.yaml", "suites: {all: {run: x, format: junit}}\n")])
    beside("Judging 100,000 results", folder, ours("run all --from r.xml", "100000"), "pugixml alone",
           Command([str(ROOT / "build/tools/repogate_parse_xml"), "r.xml"]))


def interfaces(work: Path) -> None:
    folder = repository(work / "project1", inputs.project(1))
    checks = ("matrix", "labels", "docs", "artifacts")
    for check in checks:
        alone(f"`repogate-{check}`", folder, Command([f"repogate-{check}"], "ok"))
    (work / "r.xml").write_text(inputs.junit(1200))
    for arguments in ("--fix", "tests", "trace", "trace --since HEAD", "explain",
                      *(f"--format {form}" for form in ("json", "sarif", "github", "gitlab", "junit"))):
        alone(f"`repogate {arguments}`", folder, ours(arguments))
    alone("`repogate audit`", folder, ours(f"audit --results {work}/r.xml --out {work}/evidence", status=1))
    for arguments in ("", "init", "review", "accept --reason old"):
        alone(f"`{f'repogate {arguments}'.strip()}`, no configuration", folder,
              ours(arguments, reset="git rm -qf --ignore-unmatch repogate.yaml; git clean -qf"))
    subprocess.run("git reset -q --hard && git clean -qf", shell=True, check=True)

    (work / "CTestTestfile.cmake").write_text("".join(
        f"add_test({check} repogate-{check} -C {folder})\nset_tests_properties({check} PROPERTIES LABELS gate)\n"
        for check in checks))
    alone("`ctest -L gate`", work, Command(["ctest", "-L", "gate"], "100% tests passed"))
    for name, entry in (("ours", "repogate --staged"), ("idle", "'true'")):
        (work / f"{name}.yaml").write_text(f"repos: [{{repo: local, hooks: [{{id: h, name: h, entry: {entry}, "
                                           "language: system, pass_filenames: false, always_run: true}]}]\n")
    beside("Through pre-commit", folder, Command(["pre-commit", "run", "-c", f"{work}/ours.yaml"], "Passed"),
           "an empty hook", Command(["pre-commit", "run", "-c", f"{work}/idle.yaml"], "Passed"))


def faults(work: Path) -> None:
    restore = "git reset -q --hard && git clean -qf"
    for name, cite in (("test names", "Suite{0}.Raeds"), ("paths", "tests/m0/s{0}_tests.cpp")):
        folder = repository(work / f"broken {name}", inputs.large_matrix(10000, 10000, cite, 1))
        alone(f"10,000 broken {name}", folder, ours("matrix --format json", "(missing-(.|\n)*){3}", 1, restore))
    subprocess.run(["repogate", "accept", "--reason", "old"], check=True, stdout=subprocess.DEVNULL)
    alone("10,000 allowances", folder, ours("matrix", "allowed: 10000"))
    folder = repository(work / "links", inputs.broken_links(10000))
    alone("20,000 broken links", folder, ours("docs", "20000 errors", 1))
    alone("The same with `--fix`", folder, ours("docs --fix", "20000 errors", 1))
    alone("One table of 100,000 rows", repository(work / "table", inputs.large_matrix(100000, 100)),
          ours("matrix", "100000 claims"))
    alone("One source of 50 MB", repository(work / "source", inputs.one_source(50)), ours("matrix", "1 claim"))
    folder = repository(work / "history", [("README.md", "[a](old.md)\n"), ("old.md", "# Old\n")])
    inputs.add_history(folder, 10000)
    alone("A broken link, 10,000 commits", folder, ours("docs", "broken-link", 1, restore))
    alone("The same with `--fix`", folder, ours("docs --fix", "fixed: 1", 0, restore))


WORKLOADS: dict[str, Callable[[Path], None]] = {
    each.__name__: each for each in (gates, matrix, docs, listing, views, artifacts, results, interfaces, faults)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=list(WORKLOADS), default=list(WORKLOADS))
    parser.add_argument("--docs", nargs="*", type=Path, default=[], help="real repositories to check beside lychee")
    parser.add_argument("--cmake", nargs="*", type=Path, default=[], help="real projects to list beside CMake")
    parser.add_argument("--keep", type=Path, help="keep the generated inputs in this folder, and reuse them")
    options = parser.parse_args()
    real_docs, real_projects = ([path.resolve() for path in paths] for paths in (options.docs, options.cmake))
    os.environ["PATH"] = f"{ROOT}/build/bin:{os.environ['PATH']}"
    print("| Work | repogate | Peer | Time over the peer's |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.keep or Path(scratch)).resolve()
        for name in options.only:
            WORKLOADS[name](work)
        for folder in real_docs:
            compare_docs(f"Docs, {folder.name}", folder)
        for folder in real_projects:
            compare_listing(f"CTest's list, {folder.name}", folder, work)


if __name__ == "__main__":
    main()
