exclude: [docs/example/**, tests/fixtures/**, tests/fuzz/inputs/**, catalogues/rules/**]

matrices:
  - path: matrices/*.md
    id: 'RG-[A-Z]+-\d{3}'
    evidence: id

labels:
  known:
    cases: Black-box cases, each a tiny repository and what must be said of it
    conformance: Evidence for a row of matrices/
    gate: The product's own checks, on this repository
    unit: The lowest layers on their own
  evidence: conformance

docs:
  cite: [docs/architecture.md, docs/extending.md, docs/guarantees.md]
  mentions: {page: docs/architecture.md, every: [src/*, checks/*]}

artifacts:
  max-size: 512KiB

# From the ground up. No check uses another, and each library stays in the one layer that wraps it.
layers:
  base: {paths: src/base, forbid: [cmark.h, yaml-cpp/*, nlohmann/*, pugixml.hpp, CLI/*]}
  formats:
    paths: src/formats
    uses: base
    forbid: [re2/*, fmt/*, utf8proc.h, nettle/*, unistd.h, pugixml.hpp, CLI/*]
  repo:
    paths: src/repo
    uses: base
    forbid: &libraries [re2/*, fmt/*, utf8proc.h, nettle/*, unistd.h, sys/*, cmark.h, yaml-cpp/*, nlohmann/*, pugixml.hpp, CLI/*]
  catalogue: {paths: src/catalogue, uses: [base, formats], forbid: *libraries}
  findings: {paths: src/findings, uses: [base, formats, catalogue], forbid: *libraries}
  config: {paths: src/config, uses: [base, formats, findings], forbid: *libraries}
  project: {paths: src/project, uses: [base, repo, catalogue, config], forbid: *libraries}
  scan: {paths: src/scan, uses: [base, formats, catalogue, config], forbid: *libraries}
  cmake: {paths: src/cmake, uses: [base, catalogue, project], forbid: *libraries}
  results: {paths: src/results, uses: [base, formats]}
  inventory: {paths: src/inventory, uses: [base, project, scan, cmake], forbid: *libraries}
  claims: {paths: src/claims, uses: [base, formats, catalogue, config, project, scan, inventory], forbid: *libraries}
  infer: {paths: src/infer, uses: [base, formats, catalogue, repo, project, cmake, inventory, claims], forbid: *libraries}
  report: {paths: src/report, uses: [base, formats, project], forbid: *libraries}
  runner: {paths: src/runner, uses: [base, formats, config, project, results], forbid: *libraries}
  audit:
    paths: src/audit
    uses: [base, formats, catalogue, results, inventory, claims, infer, report, runner]
    forbid: *libraries
  cli: {paths: src/cli, uses: [base, project, report]}
  check-artifacts:
    paths: checks/artifacts
    uses: &forChecks [base, formats, catalogue, config, project, scan, cmake, inventory, claims, infer, cli]
    forbid: *libraries
  check-catalogues: {paths: checks/catalogues, uses: *forChecks, forbid: *libraries}
  check-docs: {paths: checks/docs, uses: *forChecks, forbid: *libraries}
  check-labels: {paths: checks/labels, uses: *forChecks, forbid: *libraries}
  check-layers: {paths: checks/layers, uses: *forChecks, forbid: *libraries}
  check-matrix: {paths: checks/matrix, uses: *forChecks, forbid: *libraries}
  # Listed so that nothing below may include them.
  app:
    paths: [app, tests]
    uses: [base, formats, catalogue, findings, config, project, scan, cmake, results, claims, infer, runner, audit, cli,
           check-artifacts, check-catalogues, check-docs, check-labels, check-layers, check-matrix]

allow:
  - rule: labels/gate-needs-build
    subject: repogate.*
    reason: This project's gates are the programs that it builds
