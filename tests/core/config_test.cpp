#include "base/error.h"
#include "catalogue/catalogue.h"
#include "config/config.h"
#include "tests/support/sandbox.h"

namespace repogate {
namespace {

std::string configProblem(const std::string& text) {
    try {
        parseConfig("repogate.yaml", text);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

// Puts an unknown key in each object of the schema. The reader's complaint lists the keys that it takes there.
size_t compareWithReader(const Node& schema, const std::string& before, const std::string& after) {
    size_t compared = 0;
    for (const Node& choice : schema["anyOf"].items) compared += compareWithReader(choice, before, after);
    if (schema["additionalProperties"].isMap())
        compared += compareWithReader(schema["additionalProperties"], before + "{name: ", "}" + after);
    if (schema["properties"].isNull()) return compared;
    Strings keys;
    for (const Node& property : schema["properties"].items) {
        keys.push_back(property.key);
        const std::string others = property.key == "compare"                                               ? "run: x, "
                                   : isAmong("path", schema["required"].texts()) && property.key != "path" ? "path: x, "
                                                                                                           : "";
        compared += compareWithReader(property, formatted("{}{{{}{}: ", before, others, property.key), "}" + after);
    }
    CHECK_HAS(configProblem(before + "{unheard-of: 1}" + after), formatted("(valid keys: {})", joined(keys, ", ")));
    return compared + 1;
}

} // namespace

TEST_CASE("RG-CORE-003 A bad configuration is refused with its line and its cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"exclude: []\nmatrixes: []\n", "repogate.yaml:2: unknown key 'matrixes'; did you mean 'matrices'?"},
        {"docs: {}\ndocs: {}\n", "repogate.yaml:2: duplicate key"},
        {"labels:\n  evidence: [a]\n", "repogate.yaml:2: 'evidence' must be a single value"},
        {"matrices:\n  - path: m.md\n    id: '('\n", "repogate.yaml:3: bad regex"},
        {"matrices: ../m.md\n", "outside the repository"},
        {"rules: {docs/broken-lnk: off}\n", "did you mean 'docs/broken-link'"},
        {"allow: {rule: docs/broken-link, path: a}\n", "needs a reason"},
        {"allow: {rule: docs/broken-link, reason: x}\n", "needs a 'path' or a 'subject'"},
        {"allow: {rule: docs/broken-link, path: a, reason: x, until: 01/02/2030}\n", "ambiguous"},
        {"catalogues: {path: a, sources: b, keywords: [trn:1,2]}\n", "put one that has a comma in quotes"},
        {"suites: {s: {run: x, timeout: '1,5'}}\n", "must be a number"},
        {"layers: {a: {paths: a, uses: b}}\n", "no layer is named 'b'"}};
    for (const auto& [text, expected] : cases) CHECK_HAS(configProblem(text), expected);
    CHECK(configProblem("").empty());
}

TEST_CASE("RG-CORE-004 The JSON Schema and the reader take the same keys") {
    CHECK(compareWithReader(parseJson(catalogueText("repogate.schema.json")), "", "") >= 17);
    Sandbox().must(
        formatted("repogate generate schema > s.json && /usr/bin/python3 -c \"import json, jsonschema, yaml; "
                  "jsonschema.validate(yaml.safe_load(open('{}/repogate.yaml')), json.load(open('s.json')))\"",
                  sourceDir()));
}

TEST_CASE("RG-CORE-005 An allowance covers what it names and goes stale only when its check ran") {
    const Sandbox repo(R"(
-- repogate.yaml --
allow:
  - {rule: docs/broken-link, path: old/**, reason: Archived}
  - {rule: docs/broken-link, path: a.md, subject: 'draft-*', reason: To be written, until: 2027-01-01}
  - {rule: artifacts/committed, path: gone.log, reason: Kept}
-- old/x.md --
[x](gone.md)
-- a.md --
[x](draft-1.md) [y](final.md)
)");
    CHECK(repo.errors("docs") == "broken-link final.md");
    CHECK(repo.errors("check") == "broken-link final.md; stale gone.log");
    CHECK_HAS(repo.shell("SOURCE_DATE_EPOCH=1798848000 repogate docs").out, "allow/expired");
}

TEST_CASE("RG-CORE-006 accept adds exact entries and changes nothing else") {
    const Sandbox repo("-- a[1].md --\n[x](a*.md) [y](<it's, so.md>)\n");
    const std::string own = "# mine\r\nallow:\r\n    - {rule: matrix/dead-test, subject: x, reason: Mine}\r\n";
    repo.write("repogate.allow.yaml", own);
    CHECK_HAS(repo.refusal("accept"), "--reason");
    repo.must("repogate accept --reason 'At adoption: all of it'");
    CHECK(repo.read("repogate.allow.yaml").starts_with(own));
    CHECK(repo.errors("check").empty());
    repo.must("echo '[z](ab.md)' >> 'a[1].md'");
    CHECK(repo.errors("check") == "broken-link ab.md");
}

TEST_CASE("RG-CORE-007 init writes what inference finds and never overwrites") {
    const Sandbox repo(R"(
-- docs/conformance.md --
| ID | Status |
|---|---|
| R-1 | verified |
-- CMakeLists.txt --
option(DEMO_BUILD_TESTS "" OFF)
if(DEMO_BUILD_TESTS)
  enable_testing()
  add_test(R_1_Reads true)
  add_test(Other true)
  set_tests_properties(R_1_Reads PROPERTIES LABELS app.proof)
  set_tests_properties(Other PROPERTIES LABELS app)
endif()
)");
    CHECK_HAS(repo.must("repogate init"), "found the matrix docs/conformance.md");
    const std::string written = repo.read("repogate.yaml");
    for (const char* line : {"evidence: id", "DEMO_BUILD_TESTS: 'ON'", "known: [app, proof]", "evidence: proof"})
        CHECK_HAS(written, line);
    CHECK(repo.errors("check").empty());
    CHECK_HAS(repo.refusal("init"), "never overwrites");
    CHECK(repo.read("repogate.yaml") == written);
}

} // namespace repogate
