unexpected-failure:
  summary: A test failed, crashed or could not be started, and the baseline does not explain it.
  why: A failure that nobody has looked at may be a new fault.
  help: Mend it, or list it in the suite's baseline with a reason; --census adds the entries.
  example:
    command: run
    files:
      repogate.yaml: &config "suites: {unit: {run: [cat, out.tap], format: tap, baseline: known.yaml}}\n"
      known.yaml: &empty "known: []\n"
      out.tap: "1..1\nnot ok 1 - reads\n"
    mend: "echo 'known: [{test: reads, reason: Upstream bug}]' > known.yaml"
stale-baseline:
  summary: A baseline entry for this platform did not fail, or is past its `until`.
  why: Left there, it would hide the failure if that came back.
  help: "Remove the entry, or mark it 'outcome: flaky'."
  example:
    command: run
    files:
      repogate.yaml: *config
      known.yaml: "known: [{test: reads, reason: Upstream bug}]\n"
      out.tap: &passes "1..1\nok 1 - reads\n"
    mend: "echo 'known: []' > known.yaml"
incomplete:
  summary: A run has no totals or wrong ones, crashed, failed to build, timed out, or exited non-zero with no failed test.
  why: The tests that never ran would otherwise count as not having failed.
  help: Read the suite's log, which summary.json points at.
  example:
    command: run
    files:
      repogate.yaml: *config
      known.yaml: *empty
      out.tap: "1..2\nok 1 - reads\n"
    mend: echo 'ok 2 - writes' >> out.tap
no-tests:
  summary: No test passed or failed.
  why: A wrong path or filter looks just like success.
  help: Check the suite's command, or pass --allow-no-tests.
  example:
    command: run
    files:
      repogate.yaml: *config
      known.yaml: *empty
      out.tap: "1..1\nok 1 - reads # SKIP\n"
    mend: "sed -i 's/ # SKIP//' out.tap"
too-few:
  summary: Fewer tests passed or failed than the baseline's `min-tests`.
  why: Part of the suite has dropped out, which no log may show.
  help: Find the missing tests, or lower 'min-tests' if they were removed on purpose.
  example:
    command: run
    files:
      repogate.yaml: *config
      known.yaml: "min-tests: 2\n"
      out.tap: *passes
    mend: sed -i s/2/1/ known.yaml
nondeterministic:
  summary: With `--repeat`, the outcomes of a test that is not marked flaky differ.
  why: One run of such a test is no evidence either way.
  help: "Mend the test, or list it in the baseline with 'outcome: flaky'."
  example:
    command: run --repeat 2
    files:
      repogate.yaml: "suites: {unit: {run: [sh, coin.sh], format: tap}}\n"
      coin.sh: |
        echo 1..1
        if [ -e seen ]; then echo 'not ok 1 - coin'; else touch seen; echo 'ok 1 - coin'; fi
    mend: sed -i 's/not ok/ok/' coin.sh
reference-mismatch:
  summary: A `compare` pair differs in shape, or in a cell by more than its tolerance.
  why: The program ran, but its numbers have changed.
  help: Find the cause; if the change is right, replace the reference.
  example:
    command: run
    files:
      repogate.yaml: |
        suites:
          sim:
            run: [cp, new.csv, out.csv]
            format: exit
            compare: {actual: out.csv, reference: ref.csv, rel: 1e-3}
      ref.csv: "t,x\n0,2.0\n"
      new.csv: "t,x\n0,2.1\n"
    mend: sed -i s/2.1/2.001/ new.csv
