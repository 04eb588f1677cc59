#pragma once

#include "claims/ids.h"
#include "claims/pieces.h"
#include "claims/test_names.h"

#include <atomic>

namespace repogate {

// The tests that a citation leads to. Shared, since many rows may cite one large folder.
struct CitedTests {
    TestIds ids;
    FileIds files;
    size_t live = 0;
    size_t active = 0;
};

struct Citation {
    enum class Outcome : uint8_t { Resolved, MissingPath, MissingTest, MissingSymbol, Unchecked };
    // How it is written. Text that resolves to nothing is a missing test when others of its form resolve.
    enum class Form : uint8_t { None, Dotted, Scoped, Hashed, Slashed, Snake, Camel, MarkedTitle, PlainTitle, Count };
    enum class Breadth : uint8_t { Named, Group, File };

    std::string_view text; // as written; like `path`, `name` and `line`, a view into the cell
    std::string_view path;
    std::string_view name;
    std::string_view line; // the number of `path:line`
    Outcome outcome = Outcome::Unchecked;
    Form form = Form::None;
    Breadth breadth = Breadth::File;
    bool isLink = false;
    std::shared_ptr<const CitedTests> tests; // null when it leads to no file and no test

    [[nodiscard]] bool leadsToTests() const { return outcome == Outcome::Resolved && tests && !tests->ids.empty(); }
};
using Citations = std::vector<Citation>;

// Tracked files by the ways that people cite them. Safe on threads.
class CitedPaths {
public:
    explicit CitedPaths(const Project& project);

    // From the root, from `folder`, or as a tail; a file, a folder or a glob. Null when nothing matches.
    // One in a submodule that is not checked out has no files.
    [[nodiscard]] std::shared_ptr<const CitedTests> find(std::string_view written, std::string_view folder,
                                                         bool isLink) const;
    [[nodiscard]] std::shared_ptr<const CitedTests> ofTests(TestIds ids, FileIds files = {}) const;
    // Whether the files' code, not their comments or strings, has each word of the symbol.
    [[nodiscard]] bool haveSymbol(const FileIds& files, std::string_view symbol) const;

private:
    [[nodiscard]] std::optional<FileIds> filesAt(const std::string& path) const;
    [[nodiscard]] std::optional<FileIds> search(const std::string& path, std::string_view folder, bool isLink) const;

    const Project& project_;
    mutable std::mutex mutex_;
    mutable StringMap<std::shared_ptr<const CitedTests>> found_;
    mutable std::unordered_map<FileId, std::shared_ptr<const StringSet>> wordsOfFile_;
};

// Turns the text of a cell or a page into citations.
class Resolver {
public:
    enum class Mode : uint8_t { Tests, Code, Notes, Page };

    // `folder` is that of the citing file. With `ids`, text that has an ID in it is shaped like a test.
    Resolver(const Project& project, std::string_view folder, Mode mode, const IdIndex* ids);

    // `within`, where it is not empty, is the files that names must be in.
    [[nodiscard]] Citations resolveCell(std::string_view cell, const FileIds& within = {}) const;
    void resolvePiece(const Piece& piece, const FileIds& within, Citations& citations) const;

private:
    [[nodiscard]] const TestNames& names() const;
    [[nodiscard]] Citation resolved(std::string_view text, const TestNames::Found& found) const;
    [[nodiscard]] bool isPathShaped(const Piece& piece, std::string_view path) const;
    [[nodiscard]] bool isTestShaped(std::string_view text) const;
    [[nodiscard]] TestNames::Found findInFiles(std::string_view name, const FileIds& files) const;
    bool resolvePhrase(std::string_view text, bool isMarked, const FileIds& within, Citations& citations) const;
    void resolveSpaced(const Piece& piece, const FileIds& within, Citations& citations) const;
    bool resolvePath(const Piece& piece, Citations& citations) const;
    void narrowToName(Citation& citation) const;
    void narrowToLine(Citation& citation) const;
    bool addNamesWithin(const Piece& piece, const Citation& file, Citations& citations) const;
    void resolveName(const Piece& piece, const FileIds& within, Citations& citations) const;

    const Project& project_;
    const CitedPaths& paths_;
    std::string_view folder_;
    Mode mode_;
    const IdIndex* ids_;
    mutable std::atomic<const TestNames*> names_ = nullptr;
};

} // namespace repogate
