#include "tests/support/sandbox.h"

namespace repogate {

TEST_CASE("RG-HYG-001 Fixtures and meshes and folders named build are not artifacts") {
    const Sandbox repo("-- src/build/plan.c --\n-- cube.obj --\nv 0 0 0\n-- protein.pdb --\nATOM\n-- ChangeLog.log "
                       "--\n-- test_plan.txt --\nWords\n-- tests/testdata/a.orig --\n-- tests/logs/in.log --\n");
    repo.must("cp /bin/true tests/testdata/program && git add -A");
    CHECK(repo.errors("artifacts").empty());
    repo.must("cp /bin/true a.obj && echo '[==========] Running 1 test' > test_output.txt && git add -A");
    CHECK(repo.errors("artifacts") == "committed a.obj; committed test_output.txt");
}

TEST_CASE("RG-HYG-002 A stray folder of output is one group with the line that mends it") {
    const Sandbox repo("-- a.c --\n-- my out/CMakeCache.txt --\n-- my out/CMakeFiles/x.txt --\n-- my "
                       "out/sub/CTestTestfile.cmake --\n");
    const std::string text = repo.shell("repogate artifacts").out;
    CHECK_HAS(text, "and 2 more with this cause");
    CHECK_HAS(text, "help: git rm -r --cached -- 'my out'\n");
    repo.must("git rm -r --cached -- 'my out' && repogate artifacts");
}

TEST_CASE("RG-HYG-003 The files reported as ignored are those that git ignores") {
    const Sandbox repo("-- a.x --\n-- b.y --\n-- d/a.x --\n-- d/e/b.y --\n-- d/e/d/c --\n-- f/d --\n-- f/{a,b} --\n");
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        for (const char* file : {".gitignore", "d/.gitignore"}) {
            std::string rules;
            for (int i = 0; i < 3; ++i)
                rules += dice.pick({"", "", "!"}) +
                         dice.pick({"*.x", "/a.x", "d/", "d", "e/*", "**/e", "d/**", "d/**/c", "[ab].?", "{a,b}",
                                    "*.y ", "# c", "d/*.x", "/*"}) +
                         '\n';
            repo.write(file, rules);
        }
        repo.must("git add -Af");
        INFO(repo.read(".gitignore"), "--\n", repo.read("d/.gitignore"));
        CHECK(repo.must("repogate artifacts --format json | jq -r '.findings[].path'") ==
              repo.must("git ls-files -ci --exclude-standard | sed /gitignore/d"));
    }
}

TEST_CASE("RG-HYG-004 The messages found in a source are those that xgettext extracts") {
    const Sandbox repo(R"x(
-- repogate.yaml --
catalogues: {path: all.po, sources: '*.cpp', keywords: [TR, 'trn:1,2', 'trc:1c,2', 'second:2']}
-- a.cpp --
#define LABEL TR("In a macro")
void f() {
    TR("Joined " /* between */ "text\t\"quoted\"\x41\101\n");
    TR(ok ? "Yes" : other);
    TR(variable); NOT_TR("Other"); // TR("Comment")
    puts("TR(\"String\")");
    TR(R"(Raw \n)");
    trn("%d file", "%d files", count(a, b));
    trc("menu", "Open"); trc("door", "Open");
    second(domain("no"), "Second");
    ns::TR("%" PRIu64 " bytes");
    TR("Continued \
line");
}
)x");
    repo.must("xgettext -k -kTR -ktrn:1,2 -ktrc:1c,2 -ksecond:2 -o all.po a.cpp && git add -A");
    const Node report = repo.json("catalogues");
    CHECK(report["findings"].items.empty());
    CHECK(report["checked"]["catalogues"]["messages"].text == "10");
}

TEST_CASE("RG-HYG-005 A compiled catalogue is stale exactly when msgfmt would write other messages") {
    const Sandbox repo(R"x(
-- de.po --
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

# a comment
msgctxt "menu"
msgid "Open"
msgstr "Öff" "nen"

msgid "file"
msgid_plural "files"
msgstr[0] "Datei"
msgstr[1] "Dateien"

#, fuzzy
msgid "Load"
msgstr "Laden"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Alt"

msgid "Undo"
msgstr "Zurück"
)x");
    for (const char* order : {"little", "big"}) {
        for (const char* edit : {"", "s/a comment/x/", "s/Laden/x/", "s/Alt/x/", "s/menu/door/", "s/Dateien/x/",
                                 "/fuzzy/d", "s/Zurück//", "s/n != 1/n > 1/"}) {
            INFO(std::string(order), " ", std::string(edit));
            repo.must(formatted(
                "git checkout -q de.po && msgfmt --endianness={} -o de.mo de.po && git add de.mo && sed -i '{}' de.po",
                order, edit));
            const bool isSame =
                repo.shell(formatted("msgfmt --endianness={} -o - de.po | cmp - de.mo", order)).succeeded();
            CHECK(repo.errors("catalogues") == (isSame ? "" : "stale-binary de.mo"));
        }
    }
    repo.must("truncate -s 60 de.mo");
    CHECK_HAS(repo.refusal("catalogues"), "de.mo:1:1: error: cannot be read: it is cut short");
    repo.must("sed -i 's/\"Laden\"/\"Laden/' de.po");
    CHECK_HAS(repo.refusal("catalogues"), "de.po:16:8: error: cannot be read: this string is not closed");
}

TEST_CASE("RG-HYG-006 Placeholders may be reordered by number and a plural may leave out its count") {
    const Sandbox repo(R"x(
-- de.po --
msgid "ok %s has %d"
msgstr "%2$d hat %1$s"

msgid "ok {0} of {name}, 100% sure"
msgstr "{name}: {0}, 100%ig"

msgid "ok one file in %2$s"
msgid_plural "%1$d files in %2$s"
msgstr[0] "eine Datei in %2$s"
msgstr[1] "%1$d Dateien in %2$s"

msgid "ok %b %d, %Y"
msgstr "%d.%m.%Y"

msgid "%s has %d"
msgstr "%d hat %s"

msgid "{} of {}"
msgstr "{}"

msgid "%d in %s"
msgid_plural "%d in %s"
msgstr[0] "eine in %s"
msgstr[1] "%d in %s"
)x");
    CHECK(repo.errors("catalogues") == "placeholder %s has %d; placeholder {} of {}; placeholder %d in %s");
}

TEST_CASE("RG-HYG-007 An include is found from its file and then as a tail") {
    const Sandbox repo(R"(
-- repogate.yaml --
layers: {core: {paths: core, forbid: 'gl/*'}, ui: {paths: ui}}
-- core/a.cpp --
#include "util.h"
#include <panel.h>
#include <gl/context.h>
#if 0
#include "ui/util.h"
#endif
-- core/util.h --
-- ui/util.h --
-- ui/panel.h --
)");
    CHECK(repo.errors("layers") == "forbidden-include panel.h; forbidden-include gl/context.h");
    repo.must("git mv ui gui");
    CHECK_HAS(repo.refusal("layers"), "the layer ui has no tracked file");
}

} // namespace repogate
