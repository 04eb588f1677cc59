#include "claims/changes.h"

namespace repogate {
namespace {

Strings liveTestNames(const Project& project, const TracedRow& traced) {
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    Strings names;
    for (const TestId id : traced.evidence()) {
        if (tests[id].isLive()) names.push_back(tests[id].name());
    }
    sortUnique(names);
    return names;
}

std::string_view kindOf(const ClaimChange& change) {
    const bool wasClaimed = change.before != nullptr && change.before->row->isClaimed;
    if (!change.after->row->isClaimed) return wasClaimed ? "lowered" : "";
    if (!wasClaimed) return change.before == nullptr ? "added" : "raised";
    return !change.lostTests.empty() || (change.before->isBacked && !change.after->isBacked) ? "evidence lost" : "";
}

} // namespace

std::vector<ClaimChange> changesBetween(const Project& earlier, const Trace& before, const Project& later,
                                        const Trace& after) {
    std::unordered_set<std::string_view> laterPaths;
    for (const TracedRow& traced : after.rows) laterPaths.insert(traced.matrix->settings.path);
    // An earlier row whose matrix is gone may pair with a row of any other.
    std::multimap<std::pair<std::string_view, std::string_view>, const TracedRow*> unpaired;
    for (const TracedRow& traced : before.rows) {
        const std::string_view path = traced.matrix->settings.path;
        unpaired.insert({{laterPaths.contains(path) ? path : "", traced.row->id}, &traced});
    }

    std::vector<ClaimChange> changes;
    for (const TracedRow& traced : after.rows) {
        const Strings live = liveTestNames(later, traced);
        ClaimChange change{.after = &traced, .liveTests = live.size()};
        for (const std::string_view path : Views{traced.matrix->settings.path, ""}) {
            const auto [first, end] = unpaired.equal_range({path, traced.row->id});
            if (first == end || change.before != nullptr) continue;
            change.before = first->second;
            unpaired.erase(first);
            const Strings wasLive = liveTestNames(earlier, *change.before);
            std::set_difference(wasLive.begin(), wasLive.end(), live.begin(), live.end(),
                                std::back_inserter(change.lostTests));
        }
        change.kind = kindOf(change);
        if (!change.kind.empty()) changes.push_back(std::move(change));
    }
    for (const auto& [key, traced] : unpaired) {
        if (traced->row->isClaimed) changes.push_back({"removed", traced});
    }
    return changes;
}

} // namespace repogate
