#include "infer/ctest_list.h"

#include "base/paths.h"
#include "cmake/model.h"
#include "formats/json.h"
#include "infer/checks.h"

namespace repogate {
namespace {

Node askCTest(const std::string& buildDir) {
    if (diskStatus(joinPath(buildDir, "CTestTestfile.cmake")).kind == DiskKind::Absent) {
        fail("{} is not a configured build with tests: it has no CTestTestfile.cmake", buildDir);
    }
    const Captured listing = capture({{"ctest", "--show-only=json-v1"}, buildDir, {}});
    if (!listing.succeeded()) fail("ctest --show-only failed in {}: {}", buildDir, trimmed(listing.err));
    return parsingFile("the output of ctest", listing.out, [&] { return parseJson(listing.out); });
}

// Places each of CTest's own tests by the predicted entry that it is, or is an instance of.
class Predictions {
public:
    explicit Predictions(const std::vector<CTestEntry>& entries) : entries_(entries) {
        for (size_t i = 0; i < entries.size(); ++i) {
            const std::string name = escapedWildcards(entries[i].name);
            index_.add(entries[i].isInexact ? replaced(name, "\\*", "*") : name, i);
        }
    }

    [[nodiscard]] CTestEntry entryFor(const Node& test) const {
        const std::vector<size_t> found = index_.matching(test["name"].text);
        const CTestEntry predicted = found.empty() ? CTestEntry{} : entries_[found[0]];
        CTestEntry entry{test["name"].text, {}, predicted.test, predicted.file, predicted.offset, predicted.target};
        entry.isDiscovered = predicted.isDiscovered;
        for (const Node& property : test["properties"].items) {
            if (property["name"].text == "LABELS") entry.labels = property["value"].texts();
            if (property["name"].text == "DISABLED" && property["value"].text == "true")
                entry.state = TestState::Disabled;
        }
        sortUnique(entry.labels);
        return entry;
    }

private:
    const std::vector<CTestEntry>& entries_;
    PatternIndex index_;
};

} // namespace

CTestList::CTestList(const Project& project) {
    const std::vector<CTestEntry>& predicted = project.fact<Inventory>().ctest;
    const std::optional<std::string>& buildDir = project.options().buildDir;
    StringSet unbuiltTargets;
    if (buildDir) {
        const Predictions predictions(predicted);
        const Node listing = askCTest(*buildDir);
        for (const Node& test : listing["tests"].items) {
            const std::string& name = test["name"].text;
            if (const size_t suffix = name.find("_NOT_BUILT"); suffix != npos) {
                unbuiltTargets.insert(name.substr(0, suffix));
            } else {
                entries.push_back(predictions.entryFor(test));
            }
        }
    }
    for (const CTestEntry& entry : predicted) {
        if (entry.isListed && (!buildDir || (entry.isDiscovered && unbuiltTargets.contains(entry.target))))
            entries.push_back(entry);
    }
    for (const cmake::Registration& call : project.fact<cmake::Configured>().gateCalls) {
        for (const std::string_view check : buildDir ? Views{} : checksThatApply(project)) {
            entries.push_back({formatted("repogate.{}", check), {"gate"}, noTest, call.site.file, call.site.offset});
        }
    }
}

} // namespace repogate
