#include "tests/fuzz/targets.h"

#include "app/commands.h"
#include "base/paths.h"
#include "checks/catalogues/extract.h"
#include "checks/catalogues/placeholders.h"
#include "claims/sheet.h"
#include "results/result.h"
#include "runner/compare.h"
#include "scan/includes.h"
#include "scan/scanner.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace repogate {
namespace {

// Checks a small project, outside git, in which one file is the input.
class ScratchProject {
public:
    ScratchProject() { createFolders(folder_); }
    ScratchProject(const ScratchProject&) = delete;
    ScratchProject& operator=(const ScratchProject&) = delete;
    ~ScratchProject() { std::filesystem::remove_all(folder_); }

    void check(const Definitions& files, std::string_view checkName) const {
        for (const auto& [name, text] : files) std::ofstream(joinPath(folder_, name), std::ios::binary) << text;
        const Project project({folder_, std::nullopt}, {.onlyCheck = std::string(checkName)});
        ReportBuilder builder(project);
        builder.run({*std::find_if(allChecks().begin(), allChecks().end(),
                                   [&](const Check& check) { return check.name == checkName; })},
                    true);
        renderText(builder.finish(), project.files(), {});
    }

private:
    std::string folder_ = formatted("{}/repogate-fuzz-{}-{}", std::filesystem::temp_directory_path().string(), getpid(),
                                    static_cast<const void*>(this));
};

constexpr const char* someTests = "TEST(Io, R_1_Reads) { f(); }\nTEST_P(P, Each) { f(); "
                                  "}\nINSTANTIATE_TEST_SUITE_P(All, P, x);\nTEST_CASE(\"takes %d words\") { f(); }\n";

// The first byte picks one of some choices; the rest is the text.
std::string_view choose(std::string_view& input, const Views& choices) {
    const size_t index = input.empty() ? 0 : static_cast<unsigned char>(input[0]) % choices.size();
    input.remove_prefix(input.empty() ? 0 : 1);
    return choices[index];
}

void lexer(std::string_view input) {
    static const TestSettings settings;
    static const Scanner scanner(settings);
    const std::string_view path =
        choose(input, {"a.cpp", "test_a.py", "src/a.rs", "a_test.go", "a.test.js", "A.java", "A.cs", "a.test"});
    if (contains(input, '\0')) return;
    findIncludes(input);
    extractMessages(Source(input, *languageOf(path)), {}, {"show"});
    std::vector<Strings> sources;
    scanCabinManifest(input, sources);
    for (const Test& test : scanner.scan(path, input).tests) {
        if (test.begin > test.end || test.end > input.size()) throw std::logic_error("a test lies outside its file");
    }
}

void tables(std::string_view input) {
    static const ScratchProject project;
    project.check({{"mkdocs.yml", choose(input, {"docs_dir: .", "docs_dir: x"}).data()},
                   {"repogate.yaml", "docs: {cite: a.md}"},
                   {"a.md", std::string(input)}},
                  "docs");
}

void citations(std::string_view input) {
    static const ScratchProject project;
    const std::string name(choose(input, {"m.md", "m.csv", "m.yaml", "m.json"}));
    project.check({{"repogate.yaml", "matrices: " + name}, {"io_test.cpp", someTests}, {name, std::string(input)}},
                  "matrix");
}

void cmakeFiles(std::string_view input) {
    static const ScratchProject project;
    project.check({{"io_test.cpp", someTests}, {"CMakeLists.txt", std::string(input)}}, "labels");
}

void poFiles(std::string_view input) {
    const std::vector<PoEntry> entries = parsePo(input);
    compilePo(entries);
    for (const PoEntry& entry : entries) placeholderMismatch(entry, entry.translations.size() - 1);
}

void csvFiles(std::string_view input) {
    if (contains(input, '\0')) return;
    compareCsv(input.substr(0, input.size() / 2), input.substr(input.size() / 2), {});
    readSheets("m.csv", input, {});
}

void resultLogs(std::string_view input) {
    const std::string_view format = choose(input, resultFormats());
    readResults(std::string(input), format);
}

void moFiles(std::string_view input) { parseMo(input); }

template <void (*parse)(std::string_view)>
void mayRefuse(std::string_view input) {
    try {
        parse(input);
    } catch (const Error&) {
        return;
    }
}

} // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzzTargets() {
    static const std::map<std::string, void (*)(std::string_view)> targets{
        {"lexer", mayRefuse<lexer>},      {"tables", mayRefuse<tables>},     {"citations", mayRefuse<citations>},
        {"cmake", mayRefuse<cmakeFiles>}, {"po", mayRefuse<poFiles>},        {"mo", mayRefuse<moFiles>},
        {"csv", mayRefuse<csvFiles>},     {"results", mayRefuse<resultLogs>}};
    return targets;
}

} // namespace repogate
