#include "findings/allowances.h"

#include "base/glob.h"
#include "base/paths.h"

namespace repogate {
namespace {

class AllowanceIndex {
public:
    explicit AllowanceIndex(const std::vector<Allowance>& allowances) : allowances_(allowances) {
        for (size_t i = 0; i < allowances.size(); ++i) {
            const Allowance& allowance = allowances[i];
            const std::string written = allowance.path.value_or("**");
            const Glob& paths = paths_.emplace_back(written);
            if (allowance.isExpired()) continue;
            const std::string scope =
                hasWildcard(paths.pattern()) ? std::string(paths.fixedFolder()) : unescapedWildcards(paths.pattern());
            subjectsByScope_[scope].add(allowance.subject.value_or("*"), i);
        }
    }

    [[nodiscard]] std::vector<size_t> allowing(const Finding& finding) const {
        std::vector<size_t> found;
        for (std::string_view scope = finding.place.path;; scope = folderOf(scope)) {
            if (const auto subjects = subjectsByScope_.find(scope); subjects != subjectsByScope_.end()) {
                for (const size_t i : subjects->second.matching(finding.subject)) {
                    if (allowances_[i].rule == finding.rule && paths_[i].covers(finding.place.path)) found.push_back(i);
                }
            }
            if (scope.empty()) return found;
        }
    }

private:
    const std::vector<Allowance>& allowances_;
    Globs paths_;
    StringMap<PatternIndex> subjectsByScope_;
};

} // namespace

std::vector<Finding> applyAllowances(const std::vector<Allowance>& allowances,
                                     const std::function<bool(const Rule&)>& wasJudged, Findings& findings) {
    std::vector<Finding> allowed;
    if (allowances.empty()) return allowed;
    const AllowanceIndex index(allowances);
    std::vector<bool> isUsed(allowances.size());
    std::deque<Finding> remaining;
    for (Finding& finding : findings.list) {
        const std::vector<size_t> matches = index.allowing(finding);
        for (const size_t i : matches) isUsed[i] = true;
        if (matches.empty()) {
            remaining.push_back(std::move(finding));
        } else {
            allowed.push_back(std::move(finding));
        }
    }
    findings.list = std::move(remaining);

    for (size_t i = 0; i < allowances.size(); ++i) {
        const Allowance& allowance = allowances[i];
        if (isUsed[i] || !wasJudged(*allowance.rule)) continue;
        const std::string what = allowance.subject.value_or(allowance.path.value_or(""));
        if (allowance.until && allowance.isExpired()) {
            findings.add("allow/expired", allowance.place, what, "the allowance of {} for {} ended on {}",
                         allowance.rule->name, what, describe(*allowance.until));
        } else {
            findings.add("allow/stale", allowance.place, what, "the allowance of {} for {} matches nothing",
                         allowance.rule->name, what);
        }
    }
    return allowed;
}

} // namespace repogate
