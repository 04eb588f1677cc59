# Each hook checks the commit being made. It runs on every commit, as one that only deletes files is just when links
# and citations break. The plain hooks build repogate once; the -system ones use the binary on PATH.
- id: repogate
  name: repogate
  entry: scripts/hook --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-matrix
  name: repogate matrix
  entry: scripts/hook matrix --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-labels
  name: repogate labels
  entry: scripts/hook labels --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-docs
  name: repogate docs
  entry: scripts/hook docs --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-artifacts
  name: repogate artifacts
  entry: scripts/hook artifacts --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-catalogues
  name: repogate catalogues
  entry: scripts/hook catalogues --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-layers
  name: repogate layers
  entry: scripts/hook layers --staged
  language: script
  always_run: true
  pass_filenames: false
- id: repogate-system
  name: repogate
  entry: repogate --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-matrix-system
  name: repogate matrix
  entry: repogate matrix --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-labels-system
  name: repogate labels
  entry: repogate labels --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-docs-system
  name: repogate docs
  entry: repogate docs --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-artifacts-system
  name: repogate artifacts
  entry: repogate artifacts --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-catalogues-system
  name: repogate catalogues
  entry: repogate catalogues --staged
  language: system
  always_run: true
  pass_filenames: false
- id: repogate-layers-system
  name: repogate layers
  entry: repogate layers --staged
  language: system
  always_run: true
  pass_filenames: false
