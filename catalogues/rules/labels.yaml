unlabelled:
  summary: A CTest test has no label.
  why: A CI job that selects by label never runs it.
  help: Give it a label, with set_tests_properties() or the PROPERTIES of its discovery call.
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        add_test(NAME smoke COMMAND true)
    mend: echo 'set_tests_properties(smoke PROPERTIES LABELS app)' >> CMakeLists.txt
incomplete:
  summary: A test carries a requirement ID but lacks the `evidence` label, or fits a `require` entry but lacks its label.
  why: A run of that label would leave out some of the evidence.
  help: Add the label. Two discovery calls with opposite TEST_FILTERs can label the tests of one program differently.
  example:
    files:
      repogate.yaml: &evidence |
        matrices: m.md
        labels: {evidence: conformance}
      m.md: &matrix |
        | ID | Status |
        |---|---|
        | R-1 | partial |
      CMakeLists.txt: |
        enable_testing()
        add_test(NAME R_1_Reads COMMAND true)
        set_tests_properties(R_1_Reads PROPERTIES LABELS app)
    mend: sed -i 's/LABELS app/LABELS app.conformance/' CMakeLists.txt
padded:
  summary: A test has the `evidence` label but no requirement ID in its name.
  why: It makes the evidence look larger than it is.
  help: Put the ID in its name, or take the label off.
  example:
    files:
      repogate.yaml: *evidence
      m.md: *matrix
      CMakeLists.txt: |
        enable_testing()
        add_test(NAME Reads COMMAND true)
        set_tests_properties(Reads PROPERTIES LABELS conformance)
    mend: sed -i s/Reads/R_1_Reads/ CMakeLists.txt
unknown:
  summary: A label, or a dot-separated part of one, is not in `known`.
  why: A misspelt label silently takes its tests out of their CI job.
  help: Correct the label, or add it to 'known'.
  example:
    files:
      repogate.yaml: |
        labels: {known: [unit]}
      CMakeLists.txt: |
        enable_testing()
        add_test(NAME a COMMAND true)
        set_tests_properties(a PROPERTIES LABELS unti)
    mend: sed -i s/unti/unit/ CMakeLists.txt
list-trap:
  summary: One `LABELS` value of a discovery call holds several labels, or a label has a `;` in it.
  why: Depending on CMake's version the tests get the first label, all of them, or one label with a semicolon in it.
  help: In a discovery call, write one compound label (LABELS app.unit) or repeat the keyword (LABELS app LABELS unit). Elsewhere, write "app;unit".
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        add_executable(t a_test.cpp)
        gtest_discover_tests(t PROPERTIES LABELS "app;unit")
      a_test.cpp: &test |
        TEST(Io, Reads) { EXPECT_TRUE(read()); }
    mend: sed -i 's/"app;unit"/app LABELS unit/' CMakeLists.txt
overlap:
  summary: "`ctest -L` with one label would also select a test that has only another."
  why: -L takes a regex that is not anchored, so -L app selects the label mapper too.
  help: Rename one of the labels, so that neither is inside the other.
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        add_test(NAME a COMMAND true)
        add_test(NAME b COMMAND true)
        set_tests_properties(a PROPERTIES LABELS app)
        set_tests_properties(b PROPERTIES LABELS mapper)
    mend: sed -i s/mapper/maps/ CMakeLists.txt
unregistered:
  summary: No CMake command builds a test's file, or every discovery filter leaves the test out.
  why: It looks like a test, but CTest never runs it.
  help: Add the file to a test program, widen a filter, or delete the test.
  example:
    files:
      CMakeLists.txt: &discovers |
        enable_testing()
        add_executable(t a_test.cpp)
        gtest_discover_tests(t PROPERTIES LABELS unit)
      a_test.cpp: *test
      b_test.cpp: |
        TEST(Io, Writes) { EXPECT_TRUE(write()); }
    mend: sed -i 's/a_test.cpp/& b_test.cpp/' CMakeLists.txt
duplicate:
  summary: A test name is registered twice.
  why: Its results cannot be told apart, and properties set on one reach the other.
  help: Rename one, give a discovery call a TEST_PREFIX, or make the filters disjoint.
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        add_executable(t a_test.cpp)
        gtest_discover_tests(t PROPERTIES LABELS unit)
        gtest_discover_tests(t PROPERTIES LABELS slow)
      a_test.cpp: *test
    mend: sed -i '$d' CMakeLists.txt
empty-selection:
  summary: A `ctest -L` or `-R` in a workflow, script, preset or page selects nothing.
  why: CTest then exits 0, so the job is green and has run no test.
  help: Correct the pattern; 'repogate tests --ctest' lists the names and labels.
  example:
    files:
      CMakeLists.txt: *discovers
      a_test.cpp: *test
      ci.sh: |
        ctest --test-dir build -L units
    mend: sed -i s/units/unit/ ci.sh
gate-needs-build:
  summary: A test labelled `gate` runs a program of this build.
  why: Gates are meant to run in a tree that is configured and not built.
  help: Give the test another label, or run an installed program.
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        add_executable(tool main.cpp)
        add_test(NAME lint COMMAND tool)
        set_tests_properties(lint PROPERTIES LABELS gate)
    mend: sed -i 's/LABELS gate/LABELS app/' CMakeLists.txt
unresolved:
  summary: A test's name or labels depend on something that only a real configure knows, or an undefined command with `test` in its name is called.
  why: What cannot be worked out has not been checked, and must not pass as if it had.
  help: "Set the variable under 'cmake: define:', give the command a stand-in under 'cmake: include:', or use --build-dir."
  example:
    files:
      CMakeLists.txt: |
        enable_testing()
        execute_process(COMMAND hostname OUTPUT_VARIABLE host)
        add_test(NAME a COMMAND true)
        set_tests_properties(a PROPERTIES LABELS ${host})
    mend: sed -i 's/${host}/unit/' CMakeLists.txt
discovery-timeout:
  severity: warning
  summary: "`gtest_discover_tests` keeps its default time-out of 5 seconds."
  why: On a busy CI machine, listing the tests can take longer, and the build then fails at random.
  help: Add DISCOVERY_TIMEOUT 60.
  example:
    files:
      CMakeLists.txt: *discovers
      a_test.cpp: *test
    mend: sed -i 's/PROPERTIES/DISCOVERY_TIMEOUT 60 &/' CMakeLists.txt
