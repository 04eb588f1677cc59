#pragma once

#include "cmake/model.h"
#include "inventory/inventory.h"

namespace repogate {

// Joins declared tests with the CMake files: lists what CTest would, and finds what it never sees.
class CTestJoin {
public:
    CTestJoin(const Project& project, Inventory& inventory);
    void join();

private:
    [[nodiscard]] FileIds sourcesOf(const cmake::Model& model, const std::string& target) const;
    [[nodiscard]] CTestEntry entryFor(const cmake::Model& model, const cmake::Registration& call, std::string name,
                                      Strings labels) const;
    void addDiscovered(const cmake::Model& model, const cmake::Discovery& call);
    void addRegistered(const cmake::Model& model, const cmake::AddedTest& added);
    void addEntry(CTestEntry entry);
    void findIncludedTests();
    void judgeUndiscovered();

    const Project& project_;
    Inventory& inventory_;
    const cmake::Model& configured_;
    StringMap<std::vector<SuiteInstance>> instancesOfSuite_;
    std::unordered_map<FileId, FileIds> includedTestFiles_;
    StringMap<size_t> entryNamed_;

    // What CTest does with each declared test.
    struct Fate {
        bool isOffered = false; // to some discovery call
        bool runs = false;
        bool isSwitchedOff = false;
    };
    std::vector<Fate> fates_;
};

// Marks the tests of files that only another configuration builds, or that none does.
void judgeUnbuiltFiles(const Project& project, const std::unordered_map<FileId, FileIds>& includedTestFiles,
                       Inventory& inventory);

} // namespace repogate
