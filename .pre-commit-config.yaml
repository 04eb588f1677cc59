repos:
  - repo: local
    hooks:
      - id: repogate
        name: repogate
        entry: scripts/dev run --staged
        language: script
        always_run: true
        pass_filenames: false
