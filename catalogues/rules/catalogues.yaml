missing:
  summary: The source uses a message or a code that the catalogue lacks.
  why: Users see it untranslated, or cannot look it up.
  help: Add it to the catalogue; for gettext, run xgettext and msgmerge.
  example:
    files:
      repogate.yaml: &config "catalogues: {path: de.po, sources: '*.c', keywords: _, sinks: show}\n"
      a.c: "void f() { show(_(\"Quit\")); }\n"
      de.po: &po |
        msgid "Save"
        msgstr "Speichern"
    mend: sed -i s/Quit/Save/ a.c
unused:
  severity: warning
  summary: The catalogue has a message or a code that no source uses.
  why: Translators and readers spend time on it.
  help: Remove it from the catalogue.
  example:
    files:
      repogate.yaml: *config
      a.c: "void f() {}\n"
      de.po: *po
    mend: echo 'void g() { show(_("Save")); }' >> a.c
stale-binary:
  summary: The tracked `.mo` beside a `.po` holds other messages than `msgfmt` would put there.
  why: The program reads the .mo, so a change to the .po alone reaches nobody.
  help: Run msgfmt again, or stop tracking the .mo.
  example:
    files:
      de.po: *po
    setup: [msgfmt -o de.mo de.po, git add de.mo, sed -i s/Speichern/Sichern/ de.po]
    mend: msgfmt -o de.mo de.po
placeholder:
  summary: A translation's `%d` or `{0}` placeholders differ from the original's.
  why: The program shows nonsense or crashes, in that language only.
  help: Keep each placeholder. To reorder them, number them, as in %2$s.
  example:
    files:
      de.po: |
        msgid "%d left"
        msgstr "noch %s"
    mend: sed -i s/%s/%d/ de.po
untranslated-literal:
  summary: A call to one of `sinks` has a string literal outside any keyword call.
  why: It reaches the user and never reaches the catalogue.
  help: Wrap the literal in a keyword call.
  example:
    files:
      repogate.yaml: *config
      a.c: "void f() { show(\"Save\"); }\n"
      de.po: *po
    mend: sed -i 's/"Save"/_(&)/' a.c
