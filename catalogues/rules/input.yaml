unreadable:
  summary: A file that a check needs cannot be read or parsed, or is beyond a limit. The exit status is 2.
  why: A gate that could not read part of its input must not pass.
  help: Mend the file, list it under 'exclude', or allow this finding with a reason.
  example:
    command: docs
    files:
      README.md: "# Project\n"
    setup: printf '\0' >> README.md
    mend: git checkout README.md
