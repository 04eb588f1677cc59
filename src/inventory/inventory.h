#pragma once

#include "project/project.h"
#include "scan/frameworks.h"

namespace repogate {

using TestId = uint32_t;
using TestIds = std::vector<TestId>;
constexpr TestId noTest = UINT32_MAX;

// A test as CTest would list it.
struct CTestEntry {
    std::string name;
    Strings labels;       // sorted
    TestId test = noTest; // the declaration that it is discovered from, or its own add_test()
    FileId file = noFile; // with `offset`, the CMake call
    uint32_t offset = 0;
    std::string target;
    std::string joinedLabels; // a label with `;` in it; `labels` has its parts
    TestState state = TestState::Active;
    bool isDiscovered = false;
    bool isListed = true;      // else only another configuration has it
    bool isUnresolved = false; // its name or labels depend on something unknown
    bool isInexact = false;    // it stands for each instance of a parameterised test
};

// Every test that the sources and the CMake files declare, with its state.
class Inventory {
public:
    explicit Inventory(const Project& project);

    std::vector<Test> tests; // by file, then by line
    std::vector<CTestEntry> ctest;
    // For a script, or a program with no framework: the tests that run it.
    std::unordered_map<FileId, TestIds> runnersOfFile;
    // For a file of tests: the CTest test that runs its whole program as one.
    std::unordered_map<FileId, std::string> programOfFile;

    [[nodiscard]] Span rangeIn(FileId file) const { return {firstInFile_[file], firstInFile_[file + 1]}; }
    [[nodiscard]] Place placeOf(const Test& test) const {
        return {std::string(files_.path(test.file)), test.line, test.column};
    }
    // At the declaration of a discovered test, else at the CMake call.
    [[nodiscard]] Place placeOf(const CTestEntry& entry) const;

private:
    friend class CTestJoin;
    void addDeclaredTests(const Project& project);

    const Snapshot& files_;
    std::vector<TestId> firstInFile_;
    std::vector<SuiteInstance> instances_;
};

// CTest's -L, -LE, -R and -E.
class CTestSelection {
public:
    // Throws Error on a bad regex.
    CTestSelection(const Strings& labels, const Strings& notLabels, const Strings& names, const Strings& notNames);
    [[nodiscard]] bool selects(std::string_view name, const Strings& labels) const;

private:
    std::vector<Regex> labels_;
    std::vector<Regex> notLabels_;
    std::vector<Regex> names_;
    std::vector<Regex> notNames_;
};

// Whether one of the labels is `wanted`, or has it as a dot-separated part.
bool hasLabel(const Strings& labels, std::string_view wanted);

} // namespace repogate
