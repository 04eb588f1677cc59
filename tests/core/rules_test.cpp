#include "base/paths.h"
#include "findings/rules.h"
#include "tests/fuzz/targets.h"
#include "tests/support/sandbox.h"

namespace repogate {

TEST_CASE("RG-CORE-001 Each rule's example fires it and the mended example does not") {
    for (const Rule& rule : allRules()) {
        INFO(rule.name);
        const Sandbox repo;
        for (const Node& file : rule.example["files"].items) repo.write(file.key, file.text);
        repo.must("git add -Af && git commit -qm example");
        const auto firesAfter = [&](const Node& commands) {
            for (const std::string& command : commands.texts()) repo.must(command);
            const Captured result = repo.shell(formatted("repogate {} --format json", rule.commandOfExample()));
            REQUIRE_MESSAGE(result.out.starts_with('{'), result.err);
            return anyOf(parseJson(result.out)["findings"].items,
                         [&](const Node& finding) { return finding["rule"].text == rule.name; });
        };
        CHECK(firesAfter(rule.example["setup"]));
        CHECK_FALSE(firesAfter(rule.example["mend"]));
    }
}

TEST_CASE("RG-CORE-002 Each rule says what it checks and why and how to mend it") {
    const Sandbox repo;
    for (const Rule& rule : allRules()) {
        INFO(rule.name);
        CHECK((rule.summary.ends_with('.') && rule.why.ends_with('.') && rule.help.ends_with('.')));
        CHECK_HAS(repo.must("repogate explain " + rule.name), "Remedy:");
    }
    CHECK_HAS(repo.refusal("explain docs/borken-link"), "did you mean 'docs/broken-link'");
}

TEST_CASE("RG-SAFE-001 No parser crashes on the inputs that fuzzing kept") {
    const std::string inputs = sourceDir() + "/tests/fuzz/inputs";
    size_t count = 0;
    for (const auto& [name, parse] : fuzzTargets()) {
        const auto entries = Folder(inputs).list(name).value();
        for (const DiskEntry& entry : entries) {
            const std::string path = formatted("{}/{}/{}", inputs, name, entry.name);
            INFO(path);
            CHECK_NOTHROW(parse(readFile(path)));
            ++count;
        }
    }
    CHECK(count >= fuzzTargets().size());
}

} // namespace repogate
