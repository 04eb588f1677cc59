#include "app/commands.h"
#include "base/console.h"
#include "base/unicode.h"
#include "infer/ctest_list.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

// Prints a list of tests as it goes.
class TestPrinter {
public:
    TestPrinter(const Project& project, bool asJson) : project_(project), asJson_(asJson) {
        json_.beginObject().member("schema", 1).key("tests").beginArray();
    }

    void add(const std::string& name, const Place& place, TestState state, const Strings& labels,
             const Test* declared) {
        ++countOfState_[state];
        const std::string condition = declared != nullptr && declared->state == state ? declared->more().condition : "";
        if (!asJson_) {
            const std::string note = state == TestState::Active ? ""
                                                                : formatted(" ({}{}{})", nameOf(state),
                                                                            condition.empty() ? "" : ": ", condition);
            text_ += printable(formatted("{}: {}{}{}", describe(place), name,
                                         labels.empty() ? "" : formatted(" [{}]", joined(labels, ", ")), note)) +
                     '\n';
            return;
        }
        json_.beginObject()
            .member("name", name)
            .member("path", place.path)
            .member("line", place.line)
            .member("state", nameOf(state));
        json_.member("labels", labels).member("ids", idsOf(name, declared));
        if (!condition.empty()) json_.member("condition", condition);
        json_.endObject();
    }

    void finish() {
        size_t total = 0;
        Strings parts;
        for (const auto& [state, count] : countOfState_) {
            total += count;
            parts.push_back(formatted("{} {}", count, nameOf(state)));
        }
        printOut(asJson_ ? json_.endArray().endObject().take()
                         : formatted("{}{}{}{}\n", text_, counted(total, "test"), total > 0 ? ": " : "",
                                     joined(parts, ", ")));
    }

private:
    Strings idsOf(const std::string& name, const Test* declared) {
        if (ids_ == nullptr) ids_ = &requirementIds(project_);
        std::vector<IdIndex::Hit> hits = ids_->findIn(name);
        if (declared != nullptr) findCarriedIds(*ids_, *declared, hits);
        Strings ids;
        for (const IdIndex::Hit& hit : hits)
            ids.push_back(hit.key == IdIndex::noKey ? hit.unknown : ids_->spelling(hit.key));
        sortUnique(ids);
        return ids;
    }

    const Project& project_;
    bool asJson_;
    const IdIndex* ids_ = nullptr;
    JsonWriter json_;
    std::string text_;
    std::map<TestState, size_t> countOfState_;
};

int listTests(const Arguments& arguments) {
    const CTestSelection selection(arguments.values("-L"), arguments.values("-LE"), arguments.values("-R"),
                                   arguments.values("-E"));
    const Project& project = openProject(projectOptions(arguments));
    const auto& inventory = project.fact<Inventory>();
    TestPrinter printer(project, wantsJson(arguments));
    if (arguments.has("--ctest") || arguments.has("-L") || arguments.has("-LE") || arguments.has("--build-dir")) {
        for (const CTestEntry& entry : project.fact<CTestList>().entries) {
            if (!selection.selects(entry.name, entry.labels)) continue;
            printer.add(entry.name, inventory.placeOf(entry), entry.state, entry.labels,
                        entry.test == noTest ? nullptr : &inventory.tests[entry.test]);
        }
    } else {
        std::unordered_map<TestId, Strings> labelsOf;
        for (const CTestEntry& entry : inventory.ctest) {
            if (entry.isListed) append(labelsOf[entry.test], entry.labels);
        }
        for (TestId id = 0; id < inventory.tests.size(); ++id) {
            const Test& test = inventory.tests[id];
            Strings labels = labelsOf.contains(id) ? labelsOf[id] : Strings{};
            sortUnique(labels);
            if (const std::string name = test.name(); selection.selects(name, labels))
                printer.add(name, inventory.placeOf(test), test.state, labels, &test);
        }
    }
    printer.finish();
    return reportUnreadable(project);
}

} // namespace

Command testsCommand() {
    return {"tests",
            "",
            "List the tests that the sources declare, or those that CTest would list",
            {{"--ctest", "", "List what CTest would, with no build and no configure"},
             {"-L", "REGEX", "Only CTest tests with a matching label", true},
             {"-LE", "REGEX", "Only CTest tests without one", true},
             {"-R", "REGEX", "Only tests with a matching name"},
             {"-E", "REGEX", "Only tests without one"}},
            {"", "-L conformance", "--ctest -D WITH_GUI=ON --format json"},
            listTests};
}

} // namespace repogate
