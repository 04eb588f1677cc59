# Each rule feeds `explain`, SARIF and the manual. A test runs its example, which must fire it, and then the
# example's `mend` commands, after which it must not. `severity` is error unless it is given.

unbacked-claim:
  summary: A claim has no live test that carries its ID or that it cites.
  why: A row marked verified with nothing behind it is the fault that an audit exists to find.
  help: Cite a test, put the row's ID in a test's name, or lower the status. Record evidence that is not a test with an allowance.
  example:
    files:
      repogate.yaml: &config "matrices: m.md\n"
      m.md: |
        | ID | Status |
        |---|---|
        | R-1 | verified |
      a_test.cpp: |
        // TEST(Io, R_1_Reads) { EXPECT_TRUE(read()); }
    mend: sed -i 's|// ||' a_test.cpp
missing-path:
  summary: A cited path or glob matches nothing tracked.
  why: The file was moved or removed, or was never committed, and the row still points at it.
  help: Cite the file where it is now. --fix follows git's renames.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status | Tests |
        |---|---|---|
        | R-1 | verified | tests/old_test.cpp |
      tests/io_test.cpp: &reads |
        TEST(Io, Reads) { EXPECT_TRUE(read()); }
    mend: sed -i s/old_test/io_test/ m.md
missing-test:
  summary: A cited test is not there.
  why: A test that was renamed, moved, commented out or never written proves nothing.
  help: Cite the test by its whole name, in the file that has it.
  example:
    files:
      repogate.yaml: *config
      m.md: &citesWrites |
        | ID | Status | Tests |
        |---|---|---|
        | R-1 | verified | Io.Writes |
      io_test.cpp: *reads
    mend: sed -i s/Writes/Reads/ m.md
missing-symbol:
  summary: A cited symbol is not in the cited file's code.
  why: The row says where a requirement is implemented, and that place is gone.
  help: Cite the symbol by its present name and file.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status | Code |
        |---|---|---|
        | R-1 | partial | io.cpp::readAll |
      io.cpp: |
        int readSome(); // was readAll
    mend: sed -i s/readAll/readSome/ m.md
dead-test:
  summary: A claim names a test that is disabled, empty or unbuilt.
  why: Such a test cannot fail, so it is no evidence, though it looks like some.
  help: Make the test run and check something, or stop citing it.
  example:
    files:
      repogate.yaml: *config
      m.md: *citesWrites
      io_test.cpp: |
        TEST(Io, Writes) { GTEST_SKIP(); EXPECT_TRUE(write()); }
    mend: sed -i 's/GTEST_SKIP(); //' io_test.cpp
unknown-id:
  summary: A test or a cell has an ID of a matrix's family that no matrix defines.
  why: It is a typo, so some row lacks its evidence, or the row was removed and its test forgotten.
  help: Correct the ID, or add its row.
  example:
    files:
      repogate.yaml: *config
      m.md: &deferred |
        | ID | Status |
        |---|---|
        | REQ-1 | deferred |
      io_test.cpp: &carriesTwo |
        TEST(Io, REQ_2_Reads) { EXPECT_TRUE(read()); }
    mend: sed -i s/REQ_2/REQ_1/ io_test.cpp
duplicate-id:
  summary: An ID is used a second time in one matrix.
  why: One test would then back two different requirements.
  help: "Give the row its own ID. If IDs repeat on purpose, set 'ids: per-section' or 'ids: repeated'."
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status |
        |---|---|
        | R-1 | planned |
        | R-1 | deferred |
    mend: sed -i '4s/R-1/R-2/' m.md
malformed-id:
  summary: A row's ID does not match the matrix's `id` pattern.
  why: Tests that carry the ID as it should be spelt would not be tied to the row.
  help: Correct the ID, or widen the pattern.
  example:
    files:
      repogate.yaml: |
        matrices: {path: m.md, id: 'REQ-\d{3}'}
      m.md: *deferred
    mend: sed -i s/REQ-1/REQ-001/ m.md
unknown-status:
  summary: A status is outside the vocabulary.
  why: A typo in "verified" must not quietly take a claim out of the check.
  help: Correct the word, or list your own words under 'statuses'.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status |
        |---|---|
        | R-1 | defered |
    mend: sed -i s/defered/deferred/ m.md
understated:
  summary: A row whose status says that nothing exists has a live test.
  why: Either the matrix has fallen behind the code, or the test is not about this row.
  help: Raise the status, or untie the test from the row.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status |
        |---|---|
        | REQ-2 | planned |
      io_test.cpp: *carriesTwo
    mend: sed -i s/planned/verified/ m.md
malformed-row:
  summary: A row has more or fewer cells than its header.
  why: Its status and its tests cannot be told apart, so nothing else about it can be checked.
  help: Give the row one cell for each column. In Markdown, write a pipe within a cell as \|, even inside backticks.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Requirement | Status |
        |---|---|---|
        | R-1 | Takes `a | b` | planned |
    mend: sed -i 's/a | b/a \\| b/' m.md
needs-review:
  summary: A claim is new, or its row or its tests have changed, since `repogate review`.
  why: Only a person can tell whether a test still tests its requirement.
  help: Read the row and its tests, then run 'repogate review ID'.
  example:
    files:
      repogate.yaml: *config
      m.md: *citesWrites
      io_test.cpp: |
        TEST(Io, Writes) { EXPECT_TRUE(write()); }
    setup: [repogate review, sed -i s/EXPECT_TRUE/EXPECT_FALSE/ io_test.cpp]
    mend: repogate review R-1
split-table:
  severity: warning
  summary: Rows go on after a blank line, a heading or a note, so they do not render. They are still checked.
  why: Readers see raw pipes where the rest of the matrix should be.
  help: Remove the break, or repeat the header and its row of dashes.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status |
        |---|---|
        | R-1 | planned |

        | R-2 | planned |
    mend: sed -i '/^$/d' m.md
moved-line:
  severity: warning
  summary: A `path:line` citation is no longer at the test that carries the row's ID.
  why: Line numbers drift with every edit above them.
  help: --fix mends the number. A test's name does not drift.
  example:
    files:
      repogate.yaml: *config
      m.md: |
        | ID | Status | Tests |
        |---|---|---|
        | REQ-2 | verified | io_test.cpp:7 |
      io_test.cpp: *carriesTwo
    mend: repogate matrix --fix
