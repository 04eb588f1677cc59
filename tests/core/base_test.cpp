#include "base/date.h"
#include "base/error.h"
#include "base/glob.h"
#include "base/parallel.h"
#include "base/paths.h"
#include "base/place.h"
#include "formats/csv.h"
#include "formats/yaml.h"
#include "tests/support/sandbox.h"

namespace repogate {

TEST_CASE("findText agrees with string_view::find") {
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        std::string text(dice.below(80), 'a');
        std::string needle(dice.below(5) + (round % 10 == 0 ? 15 : 0), 'a');
        for (std::string* word : {&text, &needle}) {
            for (char& c : *word) c = "aab"[dice.below(3)];
        }
        const size_t from = dice.below(20);
        REQUIRE(findText(text, needle, from) == text.find(needle, from));
    }
}

TEST_CASE("a glob is anchored and only its double star crosses folders") {
    CHECK(Glob("src/*.c").matches("src/a.c"));
    CHECK_FALSE(Glob("src/*.c").matches("src/x/a.c"));
    CHECK_FALSE(Glob("*.c").matches("src/a.c"));
    CHECK(Glob("**/*.{c,h}").matches("a.h"));
    CHECK(Glob("a/**/z").matches("a/b/c/z"));
    CHECK(Glob("tests/data").covers("tests/data/x/y"));
    CHECK_FALSE(Glob("tests/data").covers("tests/database"));
    CHECK(Glob(escapedWildcards("a[1]*.md")).matches("a[1]*.md"));
    CHECK_FALSE(Glob(escapedWildcards("a*.md")).matches("ab.md"));
}

TEST_CASE("a path cannot climb out of the root") {
    CHECK(normalPath("a/./b//../c").value_or("?") == "a/c");
    CHECK_FALSE(normalPath("a/../../c").has_value());
    CHECK(relativePath("docs/api", "src/a.c") == "../../src/a.c");
}

TEST_CASE("columns count characters") {
    const Place place = LineIndex("a\r\ncaf\xC3\xA9 x").place("f", 9);
    CHECK(place.line == 2);
    CHECK(place.column == 6);
}

TEST_CASE("a date may be spelt in any way that has one meaning") {
    for (const char* text : {"2027-06-25", "2027/6/25", "25.06.2027", "06/25/2027", "25 June 2027", "Jun 25, 2027",
                             "2027-06-25T00:00:00Z"}) {
        CHECK(describe(parseDate(text)) == "2027-06-25");
    }
    CHECK_THROWS_AS(parseDate("01/06/2027"), Error);
    CHECK_THROWS_AS(parseDate("2027-02-30"), Error);
}

TEST_CASE("parallelFor rethrows the failure with the lowest index") {
    for (const unsigned jobs : {1U, 8U}) {
        CHECK_THROWS_WITH(parallelFor(jobs, 5000, [](size_t i) { return i % 700 == 699 ? fail("{}", i) : void(); }),
                          "699");
    }
}

TEST_CASE("any text survives being written as YAML or JSON or CSV") {
    for (const std::string text :
         {"plain", "a: b, {c}", "it's \"so\"", "two\nlines", "null", "007", "caf\xC3\xA9", "back\\slash"}) {
        CHECK(parseYaml(formatted("{{k: {}}}", yamlScalar(text)))["k"].text == text);
        CHECK(parseJson(JsonWriter().value(text).take()).text == text);
        CHECK(parseCsv(formatted("a,b\n{},x\n", csvCell(text))).rows.at(1).at(0).text == text);
    }
}

TEST_CASE("YAML that yaml-cpp lets through is refused") {
    const char* const bomb =
        "a: &a [x,x,x,x,x,x,x,x,x]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a]\n"
        "c: &c [*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c]\ne: &e [*d,*d,*d,*d,*d,*d,*d,*d]\n"
        "f: &f [*e,*e,*e,*e,*e,*e,*e,*e]\ng: &g [*f,*f,*f,*f,*f,*f,*f,*f]\n";
    for (const char* text : {"a: 1\na: 2\n", "a: \"open\nb: 2\n", "a: &x [*x]\n", ",", bomb}) {
        CHECK_THROWS_AS(parseYaml(text), ParseError);
    }
    CHECK(parseJson(R"({"k": "\ud83d\ude00"})")["k"].text == "\xF0\x9F\x98\x80");
}

} // namespace repogate
