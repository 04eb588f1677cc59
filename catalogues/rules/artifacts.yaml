committed:
  summary: A tracked file is build output, a captured log, or an editor's or an operating system's litter.
  why: It is stale as soon as it is committed, and is easily taken for a source or for evidence.
  help: Remove it with 'git rm --cached', and add it to .gitignore.
  example:
    files:
      out/CMakeCache.txt: "CMAKE_BUILD_TYPE:STRING=\n"
      main.c: &source "int main(void) { return 0; }\n"
    mend: git rm -r --cached -- out
ignored:
  severity: warning
  summary: A tracked file matches the repository's `.gitignore`.
  why: Either it was added by mistake, or new files like it will be left out by mistake.
  help: Untrack it, or add an exception starting with ! to .gitignore.
  example:
    files:
      .gitignore: "*.local\n"
      notes.local: "mine\n"
    mend: git rm --cached notes.local
too-large:
  summary: A file is over `max-size`.
  why: Every clone carries it for ever.
  help: Keep it outside git, or in Git LFS.
  example:
    files:
      repogate.yaml: "artifacts: {max-size: 1KiB}\n"
    setup: [head -c 1025 /dev/zero > data.raw, git add data.raw]
    mend: truncate -s 1024 data.raw
case-clash:
  summary: Paths differ only in letter case.
  why: On Windows and macOS only one of them can be checked out.
  help: Rename or merge them.
  example:
    files:
      Main.c: *source
      main.c: *source
    mend: git mv Main.c other.c
broken-symlink:
  summary: A symbolic link leads to nothing tracked.
  why: It works, if at all, on one machine.
  help: Point it at a tracked file, or remove it.
  example:
    files:
      main.c: *source
    setup: [ln -s gone.c link.c, git add link.c]
    mend: ln -sf main.c link.c
pin:
  summary: A pinned file is absent, or has another SHA-256.
  why: Claims were made against that exact document.
  help: Restore the file; if the change is meant, review the claims and update the pin.
  example:
    files:
      repogate.yaml: |
        artifacts:
          pins: {spec.txt: 73cb3858a687a8494ca3323053016282f3dad39d42cf62ca4e79dda2aac7d9ac}
      spec.txt: "y\n"
    mend: echo x > spec.txt
orphan-fixture:
  summary: No test source or CMake file names a file or folder that `fixtures` matches.
  why: Its test was removed or never written, and it suggests coverage that is not there.
  help: Use it in a test, or delete it.
  example:
    files:
      repogate.yaml: "artifacts: {fixtures: in/*}\n"
      in/mass.csv: "t,x\n"
      sim_test.cpp: "TEST(Sim, Falls) { compare(\"cable.csv\"); }\n"
    mend: sed -i s/cable/mass/ sim_test.cpp
