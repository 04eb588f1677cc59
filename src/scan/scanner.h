#pragma once

#include "config/config.h"
#include "scan/frameworks.h"

namespace repogate {

struct ScannedFile {
    std::vector<Test> tests; // in the file's order; `file` is left for the caller to set
    std::vector<SuiteInstance> instances;
};

// Finds the tests that source files declare. Safe on threads.
class Scanner {
public:
    // Throws Error when a macro is said to be like one that no framework has.
    explicit Scanner(const TestSettings& settings);

    // Adds the file patterns that a runner's own settings file names, such as pytest's `python_files`.
    void readRunnerSettings(const Framework& framework, std::string_view text);
    // Whether the file is worth reading.
    [[nodiscard]] bool mayDeclareTests(std::string_view path) const;
    // Throws ParseError.
    [[nodiscard]] ScannedFile scan(std::string_view path, std::string_view text) const;

private:
    // A text to search for, and the declaring words that hold it.
    struct Stem {
        std::string text;
        std::vector<std::pair<std::string, const DeclarationForm*>> words;
    };
    struct FileScan;

    void addWord(const std::string& word, const DeclarationForm& form);
    [[nodiscard]] bool collects(const Framework& framework, std::string_view path) const;

    const TestSettings& settings_;
    std::map<const Language*, std::vector<Stem>> stems_;
    std::map<const Framework*, Strings> moreFiles_;
};

// The IDs that follow `Verifies:` and its kin anywhere in a file that is one test.
std::string taggedIds(std::string_view text);

// The `test` targets of a cabin.toml, as `package:target`.
std::vector<Test> scanCabinManifest(std::string_view text, std::vector<Strings>& sourcesOfEach);

} // namespace repogate
