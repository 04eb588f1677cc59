#pragma once

#include "inventory/inventory.h"

namespace repogate {

// Finds tests by the names that people give them. `within`, where it is not empty, is the files to look in.
class TestNames {
public:
    explicit TestNames(const Project& project);

    struct Found {
        TestIds tests;
        bool isNamed = false; // each test by its own name, not by way of a suite, a module or a glob
        bool isFile = false;  // by the stem of their file
        [[nodiscard]] bool empty() const { return tests.empty(); }
    };

    // A whole name or title, exactly.
    [[nodiscard]] Found exactly(std::string_view text, const FileIds& within) const;
    // Suite.Name, mod::tests::name, Class#method, folder/TestName or a glob of one. Enclosing names may be left out.
    [[nodiscard]] Found byName(std::string_view text, const FileIds& within) const;
    // A run of a title's whole words, or what a title's template expands to.
    [[nodiscard]] Found byTitleWords(std::string_view text, const FileIds& within) const;

    // Some test with this own name, in any scope; noTest if there is none.
    [[nodiscard]] TestId firstNamed(std::string_view leaf) const;
    // Whether a suite, class, module or test file has this name.
    [[nodiscard]] bool isScope(std::string_view name) const;
    // The files of that scope.
    [[nodiscard]] FileIds filesOfScope(std::string_view name) const;

    static Views components(std::string_view text);

private:
    // A name, and the run of tests that it stands for.
    struct Holder {
        enum class Kind : uint8_t { Test, Scope, File };
        std::string_view name;
        TestId begin = 0;
        TestId end = 0;
        Kind kind = Kind::Test;
    };
    struct SortedHolders;
    struct TitleWords;

    void addHolders(TestId id, std::vector<size_t>& openScopes);
    // At most `most` of them.
    [[nodiscard]] std::vector<Holder> holdersNamed(std::string_view name, size_t most = npos) const;
    [[nodiscard]] std::vector<Holder> holdersIn(Span tests, std::string_view pattern) const;
    [[nodiscard]] std::vector<Holder> candidates(const Views& path, const FileIds& within) const;
    [[nodiscard]] bool isEnclosedBy(const Holder& holder, const Views& outer) const;
    [[nodiscard]] Found gather(const Views& path, const FileIds& within) const;

    const Project& project_;
    const Inventory& inventory_;
    std::vector<Holder> holders_; // by `begin`
    HashIndex byName_;
};

// A title with `%s`, `$name` or `${...}` as a wildcard pattern. Nothing if it has none, or too little else.
std::optional<std::string> patternOfTemplate(std::string_view title);

} // namespace repogate
