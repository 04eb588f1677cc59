failed-claim:
  summary: Some evidence of a claim failed.
  why: The matrix says that the requirement is met, and its own test says that it is not.
  help: Mend the fault, or lower the row's status.
  example:
    command: &audit audit --results ../results.xml --out ../package
    files: &files
      m.md: |
        | ID | Status |
        |---|---|
        | R-1 | verified |
      io_test.cpp: |
        TEST(Io, R_1) { EXPECT_TRUE(read()); }
    setup: echo '<testsuite><testcase classname="Io" name="R_1"><failure/></testcase></testsuite>' > ../results.xml
    mend: sed -i 's|<failure/>||' ../results.xml
unproven-claim:
  summary: No evidence of a claim passed, or an active test that the row names or that carries its ID did not.
  why: A test that exists but was skipped, filtered out or never built has shown nothing.
  help: Run the test and pass its results too; 'repogate trace ID' prints the command.
  example:
    command: *audit
    files: *files
    setup: echo '<testsuite><testcase classname="Io" name="R_1"><skipped/></testcase></testsuite>' > ../results.xml
    mend: sed -i 's|<skipped/>||' ../results.xml
dirty:
  summary: There are uncommitted changes, or a `summary.json` is from another commit.
  why: The package names one commit, so it must be about that commit alone.
  help: Commit the changes, run the tests again, then audit.
  example:
    command: *audit
    files: *files
    setup:
      - echo '<testsuite><testcase classname="Io" name="R_1"/></testsuite>' > ../results.xml
      - echo >> m.md
    mend: git commit -am Edit
