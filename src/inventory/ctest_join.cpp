#include "inventory/ctest_join.h"

#include "base/paths.h"
#include "inventory/discovery.h"
#include "scan/includes.h"

namespace repogate {
namespace {

std::string propertyOf(const cmake::Properties& properties, std::string_view name) {
    const auto found = properties.find(name);
    return found == properties.end() ? "" : found->second;
}

// CTest reaches a folder's tests only if each folder on the way from the top has enabled testing.
bool isReachedByCTest(const cmake::Model& model, size_t directory) {
    for (; directory != npos; directory = model.directories[directory].parent) {
        if (!model.directories[directory].enablesTesting) return false;
    }
    return true;
}

} // namespace

CTestJoin::CTestJoin(const Project& project, Inventory& inventory)
    : project_(project), inventory_(inventory), configured_(project.fact<cmake::Configured>()) {}

void CTestJoin::join() {
    if (!configured_.hasProject) return;
    fates_.resize(inventory_.tests.size());
    for (const SuiteInstance& instance : inventory_.instances_) instancesOfSuite_[instance.suite].push_back(instance);
    findIncludedTests();
    judgeUnbuiltFiles(project_, includedTestFiles_, inventory_);
    for (const cmake::Model* model :
         {&configured_, static_cast<const cmake::Model*>(&project_.fact<cmake::AllBranches>())}) {
        for (const cmake::Discovery& call : model->discoveries) addDiscovered(*model, call);
        for (const cmake::AddedTest& added : model->tests) addRegistered(*model, added);
    }
    judgeUndiscovered();
}

// A file of tests that no target lists may be #included by one that is.
void CTestJoin::findIncludedTests() {
    const Snapshot& files = project_.files();
    StringMap<FileIds> unlistedByName;
    for (FileId id = 0; id < files.size(); ++id) {
        const Span range = inventory_.rangeIn(id);
        const Language* language = range.size() > 0 ? inventory_.tests[range.begin].framework->language : nullptr;
        if (language != nullptr && language->name == "c" && !configured_.namedSources.contains(id)) {
            unlistedByName[std::string(baseName(files.path(id)))].push_back(id);
        }
    }
    if (unlistedByName.empty()) return;
    FileIds listed;
    for (const auto& [id, condition] : configured_.namedSources) {
        if (project_.isReadable(id) && !isVendored(files.path(id))) listed.push_back(id);
    }
    std::mutex mutex;
    project_.forEachText(listed, [&](size_t i, std::string_view text) {
        for (const std::string_view header : findIncludes(text)) {
            const auto found = unlistedByName.find(baseName(header));
            if (found == unlistedByName.end()) continue;
            const std::lock_guard lock(mutex);
            append(includedTestFiles_[listed[i]], found->second);
        }
    });
}

FileIds CTestJoin::sourcesOf(const cmake::Model& model, const std::string& target) const {
    FileIds sources;
    Views pending{target};
    StringSet seen{target};
    for (size_t i = 0; i < pending.size(); ++i) {
        const auto found = model.targets.find(pending[i]);
        if (found == model.targets.end() || (i > 0 && !found->second.lendsSources)) continue;
        for (const FileId file : found->second.sources) {
            sources.push_back(file);
            if (includedTestFiles_.contains(file)) append(sources, includedTestFiles_.at(file));
        }
        for (const std::string& link : found->second.links) {
            if (seen.insert(link).second) pending.emplace_back(link);
        }
    }
    sortUnique(sources);
    return sources;
}

CTestEntry CTestJoin::entryFor(const cmake::Model& model, const cmake::Registration& call, std::string name,
                               Strings labels) const {
    append(labels, cmake::splitList(propertyOf(call.properties, "LABELS")));
    append(labels, cmake::splitList(propertyOf(model.directories[call.directory].properties, "LABELS")));
    const std::string disabled = propertyOf(call.properties, "DISABLED");
    const bool isListed = &model == &configured_ && isReachedByCTest(model, call.directory) &&
                          !call.properties.contains("CONFIGURATIONS");
    const bool isCertain = isListed && call.condition.empty() && !cmake::isUnknown(disabled);
    CTestEntry entry{.name = cmake::shown(name),
                     .file = call.site.file,
                     .offset = call.site.offset,
                     .target = call.target,
                     .state = cmake::isTrueConstant(disabled) ? TestState::Disabled
                              : isCertain                     ? TestState::Active
                                                              : TestState::Conditional,
                     .isListed = isListed,
                     .isUnresolved = cmake::isUnknown(name) || anyOf(labels, cmake::isUnknown)};
    for (const std::string& label : labels) {
        if (contains(label, ';')) entry.joinedLabels = label;
        append(entry.labels, cmake::splitList(cmake::shown(label)));
    }
    sortUnique(entry.labels);
    return entry;
}

void CTestJoin::addEntry(CTestEntry entry) {
    const auto [known, isNew] = entryNamed_.try_emplace(entry.name, inventory_.ctest.size());
    // Of another configuration's tests, keep what this one lacks: a new name, or new labels.
    if (!isNew && !entry.isListed && inventory_.ctest[known->second].labels == entry.labels) return;
    inventory_.ctest.push_back(std::move(entry));
}

void CTestJoin::addDiscovered(const cmake::Model& model, const cmake::Discovery& call) {
    const FileIds sources = sourcesOf(model, call.target);
    // A script that CTest runs after discovery can set any label.
    const bool isScripted =
        call.labels.empty() && model.directories[call.directory].properties.contains("TEST_INCLUDE_FILES");
    const auto target = model.targets.find(call.target);
    if (target == model.targets.end() || target->second.hasUnknownSources) {
        addEntry(entryFor(model, call, formatted("{}_{}", call.target, cmake::unknownValue()), call.labels));
    }
    const CTestEntry pattern = entryFor(model, call, call.prefix + call.suffix + joined(call.filter, ""), call.labels);
    for (const FileId file : sources) {
        for (size_t id = inventory_.rangeIn(file).begin; id < inventory_.rangeIn(file).end; ++id) {
            const Test& test = inventory_.tests[id];
            if (!discovers(call, test)) continue;
            Strings prefixes;
            for (const SuiteInstance& instance :
                 instancesOfSuite_[std::string(test.needsInstance ? test.partList()[0] : "-")]) {
                if (std::binary_search(sources.begin(), sources.end(), instance.file))
                    prefixes.push_back(instance.prefix);
            }
            if (prefixes.empty()) prefixes.emplace_back("*");
            fates_[id].isOffered = true;
            fates_[id].runs = fates_[id].runs || anyOf(call.filter, cmake::isUnknown);
            for (DiscoveredName& found : discover(call, test, project_.files().path(file), prefixes)) {
                CTestEntry entry = pattern;
                entry.name = cmake::shown(found.name);
                append(entry.labels, found.labels);
                sortUnique(entry.labels);
                (entry.state == TestState::Disabled ? fates_[id].isSwitchedOff : fates_[id].runs) = true;
                entry.test = static_cast<TestId>(id);
                entry.state = std::max(entry.state, test.state);
                entry.isDiscovered = true;
                entry.isInexact = test.isParameterised;
                entry.isUnresolved = entry.isUnresolved || isScripted;
                addEntry(std::move(entry));
            }
        }
    }
}

void CTestJoin::addRegistered(const cmake::Model& model, const cmake::AddedTest& added) {
    CTestEntry entry = entryFor(model, added, added.name, {});
    FileIds runFiles = added.filesInCommand;
    for (const FileId file : sourcesOf(model, added.target)) {
        const Span range = inventory_.rangeIn(file);
        if (range.size() == 0) runFiles.push_back(file);
        if (range.size() > 0 && added.sourceTest.empty()) inventory_.programOfFile.try_emplace(file, entry.name);
        for (size_t id = range.begin; id < range.end; ++id) {
            if (!added.sourceTest.empty() && (!added.sourceTest.ends_with(inventory_.tests[id].leaf()) ||
                                              inventory_.tests[id].name() != added.sourceTest))
                continue;
            (entry.state == TestState::Disabled ? fates_[id].isSwitchedOff : fates_[id].runs) = true;
            if (!added.sourceTest.empty()) entry.test = static_cast<TestId>(id);
        }
    }
    entry.isDiscovered = entry.test != noTest;
    const bool isOwn = !project_.isExcluded(added.site.file) && !isVendored(project_.files().path(added.site.file));
    if (added.sourceTest.empty() && isOwn && (entry.isListed || !entryNamed_.contains(entry.name))) {
        const Place place = project_.files().place(added.site.file, added.site.offset);
        entry.test = static_cast<TestId>(inventory_.tests.size());
        Test& test = inventory_.tests.emplace_back(Test{.parts = entry.name,
                                                        .framework = &frameworkNamed("ctest"),
                                                        .file = added.site.file,
                                                        .line = place.line,
                                                        .column = place.column,
                                                        .begin = added.site.offset,
                                                        .end = added.site.offset});
        const std::string_view otherwise = isReachedByCTest(model, added.directory)
                                               ? "CTest's configuration"
                                               : "enable_testing() is not called above it";
        test.worsen(entry.state, entry.state == TestState::Disabled ? "its DISABLED property"
                                 : added.condition.empty()          ? otherwise
                                                                    : added.condition);
        for (const FileId file : runFiles) inventory_.runnersOfFile[file].push_back(entry.test);
    }
    addEntry(std::move(entry));
}

void CTestJoin::judgeUndiscovered() {
    for (size_t id = 0; id < fates_.size(); ++id) {
        const Fate fate = fates_[id];
        if (!fate.runs && fate.isSwitchedOff)
            inventory_.tests[id].worsen(TestState::Disabled, "CTest's DISABLED property");
        if (!fate.runs && fate.isOffered)
            inventory_.tests[id].worsen(TestState::Unbuilt, "every discovery filter leaves it out");
    }
}

} // namespace repogate
