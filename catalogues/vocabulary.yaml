# The words that matrices and tests are written in.

# In a comment, IDs after one of these are carried by the test.
tags: ['@verifies', '@covers', '@requirement', 'Verifies:', 'Covers:']

# Case, emphasis, `-` and `_` are ignored, and so is a qualifier after the word. "not" before a claimed word is open.
statuses:
  claimed: [verified, supported, implemented, covered, pass, passed, passes, passing, complete, completed, done, tested,
            validated, compliant, conformant, conforms, conforming, satisfied, met, traced, enforced, proven, automated,
            full, fully, ok, 'yes', 'y', 'true', '[x]', green, ✅, ✔, ✓, ☑, 🟢, 💚, white check mark, heavy check mark]
  open: [partial, partially, partly, in progress, in review, in development, wip, ongoing, started, deferred, n/a, na,
         not applicable, uncovered, unverified, untested, unsupported, incomplete, non compliant, pending, open, gap,
         blocked, draft, fail, failed, fails, failing, skip, skipped, manual, removed, retired, obsolete, deprecated,
         superseded, withdrawn, rejected, dropped, waived, excluded, out of scope, wontfix, won't fix, experimental,
         limited, unknown, analyzed, analysed, not run, not yet, missing, tbd, 'no', 'n', 'false', '[ ]', none,
         ⚠, 🟡, 🟠, 🔶, 🚧, 🔄, ⏳, ⏸, ❌, ✗, ✘, 🔴, ⛔, 🚫, ➖, ❓, ⬜, ⚪, ☐]
  absent: [planned, not started, absent, not implemented, unimplemented, todo, to do, backlog, future, proposed, 📋]

# A test cell that holds only one of these cites nothing.
placeholders: [n/a, na, tbd, tba, todo, untested, not tested, none, no test, no tests, missing, pending, planned, not yet]

# Column roles by header, in lower case with `_` and `-` as spaces. The first that fits wins.
# A `maybe-` role holds only if the cells bear it out.
headers:
  - [other, '\b(count|number of|type|level|method|kind|codes|date|time|duration|owner|priority)$|^(#|no\.?|num|total) (of )?tests']
  - [status, '\b(status|state|verdict|result|outcome)\b']
  - [notes, '\b(notes?|comments?|remarks?)\b']
  - [other, '\b(description|steps?|procedure|strategy|approach|plan|gaps?)$']
  - [tests, '\btests?\b|\btest(case|name|file)s?\b|\b(verified|covered|proven|validated|checked|tested|pinned) (by|in)\b']
  - [id, '\b(id|identifier)$|^id\b|^(req|reqid|uid)$']
  - [maybe-tests, '\b(evidence|coverage|verification|validation|proof|scenarios?|specs?|testing|tested|e2e)\b']
  - [code, '\b(code|implementation|impl|implemented (in|by)|source files?|sources|files?|modules?|paths?|location)\b']

# Text that starts with one of these is a shell command, not a citation.
commands: [bash, bazel, bun, bundle, cabin, cargo, cd, cmake, ctest, curl, deno, docker, dotnet, git, go, gradle, grep,
           jest, just, make, mvn, ninja, node, npm, npx, pip, pnpm, poetry, pytest, python, python3, repogate, rg, sh,
           tclsh, tox, uv, vitest, yarn]

# A word that ends in one of these is a path, even if no such file is tracked.
extensions: [.md, .rst, .txt, .yaml, .yml, .json, .toml, .xml, .csv, .sql, .html, .css, .feature, .robot, .proto, .vue,
             .svelte, .v, .sv, .vhd, .adb, .f90, .hs, .ml, .erl]

# A file whose name has one of these is likelier to be a matrix.
matrix-names: [matrix, matrices, trace, tracing, conformance, compliance, requirement, rtm, verification, coverage]
# One whose name or folder has one of these words records a moment, and is not kept true.
record-names: [adr, adrs, archive, archived, backlog, changelog, complete, completion, decisions, draft, example,
               examples, notes, plan, plans, planning, pr, proposal, report, reports, review, roadmap, schema, summary,
               tasks, template, templates, todo]
