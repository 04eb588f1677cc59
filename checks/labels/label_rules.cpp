// Rules on which labels each test has.
#include "base/nearest.h"
#include "checks/labels/rules.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

// Tests that one call registers are usually mended together.
Finding& addForTest(std::string_view rule, const Project& project, const CTestEntry& entry, std::string_view problem,
                    Findings& findings) {
    Finding& finding =
        findings.add(rule, project.fact<Inventory>().placeOf(entry), entry.name, "{} {}", entry.name, problem);
    finding.group = formatted("{} {}", entry.file, entry.offset);
    return finding;
}

Place placeOfCall(const Project& project, const CTestEntry& entry) {
    return entry.file == noFile ? Place{"CMakeLists.txt"} : project.files().place(entry.file, entry.offset);
}

// Each label, with the first test that has it.
std::map<std::string_view, const CTestEntry*> labelsInUse(const Entries& entries) {
    std::map<std::string_view, const CTestEntry*> labels;
    for (const CTestEntry* entry : entries) {
        for (const std::string& label : entry->labels) labels.try_emplace(label, entry);
    }
    return labels;
}

} // namespace

void reportUnlabelled(const Project& project, const Entries& entries, Findings& findings) {
    for (const CTestEntry* entry : entries) {
        if (entry->labels.empty()) addForTest("labels/unlabelled", project, *entry, "has no label", findings);
    }
}

void reportEvidenceLabel(const Project& project, const Entries& entries, Findings& findings) {
    const std::optional<std::string>& evidence = project.config().labels.evidence;
    if (!evidence) return;
    const IdIndex& ids = requirementIds(project);
    if (ids.size() == 0) fail("labels: 'evidence' needs a matrix with IDs, and none was found");
    for (const CTestEntry* entry : entries) {
        const std::vector<IdIndex::Hit> hits = ids.findIn(entry->name);
        if (!hits.empty() && !hasLabel(entry->labels, *evidence)) {
            addForTest("labels/incomplete", project, *entry,
                       formatted("carries a requirement ID but lacks the label {}", *evidence), findings);
        } else if (hits.empty() && hasLabel(entry->labels, *evidence)) {
            addForTest("labels/padded", project, *entry,
                       formatted("has the label {} but no requirement ID in its name", *evidence), findings);
        }
    }
}

void reportRequiredLabels(const Project& project, const Entries& entries, Findings& findings) {
    for (const auto& [name, label] : project.config().labels.require) {
        for (const CTestEntry* entry : entries) {
            if (!name.foundIn(entry->name) || hasLabel(entry->labels, label)) continue;
            addForTest("labels/incomplete", project, *entry,
                       formatted("matches {} but lacks the label {}", name.pattern(), label), findings)
                .group += label;
        }
    }
}

void reportUnknownLabels(const Project& project, const Entries& entries, Findings& findings) {
    const auto& known = project.config().labels.known;
    if (!known) return;
    Views names;
    for (const auto& [name, description] : *known) names.emplace_back(name);
    for (const auto& [label, entry] : labelsInUse(entries)) {
        if (isAmong(label, names)) continue;
        const Views parts = split(label, '.');
        const auto unknown =
            std::find_if(parts.begin(), parts.end(), [&](std::string_view part) { return !isAmong(part, names); });
        if (unknown == parts.end()) continue;
        findings.add("labels/unknown", placeOfCall(project, *entry), label,
                     "{} has the label {}, and '{}' is not a known one{}", entry->name, label, *unknown,
                     didYouMean(*unknown, names));
    }
}

void reportOverlaps(const Project& project, const Entries& entries, Findings& findings) {
    std::unordered_set<std::string_view> names;
    for (const auto& [label, entry] : labelsInUse(entries)) {
        for (const std::string_view part : split(label, '.')) names.insert(part);
    }
    std::set<size_t> lengths;
    for (const std::string_view name : names) lengths.insert(name.size());
    std::unordered_set<std::string_view> reported{""};
    const Strings* previous = nullptr;
    for (const CTestEntry* entry : entries) {
        if (previous != nullptr && *previous == entry->labels) continue;
        previous = &entry->labels;
        for (const std::string_view label : entry->labels) {
            for (const size_t length : lengths) {
                for (size_t at = 0; at + length <= label.size(); ++at) {
                    const std::string_view shorter = label.substr(at, length);
                    if (!names.contains(shorter) || hasLabel(entry->labels, shorter) ||
                        !reported.insert(shorter).second)
                        continue;
                    findings.add("labels/overlap", placeOfCall(project, *entry), shorter,
                                 "ctest -L {} also selects {}, whose label is {}", shorter, entry->name, label);
                }
            }
        }
    }
}

void reportDuplicates(const Project& project, const Entries& entries, Findings& findings) {
    std::unordered_map<std::string_view, const CTestEntry*> first;
    const auto& inventory = project.fact<Inventory>();
    for (const CTestEntry* entry : entries) {
        const auto [known, isNew] = first.try_emplace(entry->name, entry);
        // Each branch of an #if may declare its own test of one name.
        const bool areAlternatives = entry->isDiscovered && entry->test != known->second->test &&
                                     entry->offset == known->second->offset && entry->state == TestState::Conditional;
        if (isNew || areAlternatives) continue;
        const Place other = entry->test == known->second->test ? placeOfCall(project, *known->second)
                                                               : inventory.placeOf(*known->second);
        addForTest("labels/duplicate", project, *entry, formatted("is registered twice, first at {}", describe(other)),
                   findings);
    }
}

void reportGatesThatNeedABuild(const Project& project, const Entries& entries, Findings& findings) {
    for (const CTestEntry* entry : entries) {
        if (entry->target.empty() || !hasLabel(entry->labels, "gate")) continue;
        addForTest("labels/gate-needs-build", project, *entry,
                   formatted("is a gate but runs {}, which must be built first", entry->target), findings);
    }
}

} // namespace repogate
