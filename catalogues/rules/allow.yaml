stale:
  summary: An allowance matches nothing, though its check ran.
  why: Left there, it would hide the fault if that came back.
  help: Remove the allowance.
  example:
    command: docs
    files:
      repogate.yaml: "allow: {rule: docs/broken-link, subject: gone.md, reason: To be written}\n"
      README.md: "# Project\n"
    mend: echo > repogate.yaml
expired:
  summary: An allowance is past its `until`. Its findings are back.
  why: It was granted for a time, and the time is up.
  help: Mend the fault, or decide again and move the date.
  example:
    command: docs
    files:
      repogate.yaml: "allow: {rule: docs/broken-link, subject: gone.md, reason: To be written, until: 2020-01-31}\n"
      README.md: "[Guide](gone.md)\n"
    mend: sed -i s/2020/2999/ repogate.yaml
