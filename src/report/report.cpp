#include "report/report.h"

#include "base/digest.h"
#include "base/paths.h"

namespace repogate {
namespace {

constexpr std::string_view unreadableRule = "input/unreadable";

void applySeverities(const Config& config, std::deque<Finding>& findings) {
    if (config.rules.empty()) return;
    for (Finding& finding : findings) {
        if (const auto chosen = config.rules.find(finding.rule); chosen != config.rules.end())
            finding.severity = chosen->second;
    }
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::Off; });
}

bool isReported(const Project& project, const Finding& finding) {
    const Strings& paths = project.options().paths;
    // An unreadable file could have changed any verdict, so it is reported whatever was asked for.
    return paths.empty() || finding.rule->name == unreadableRule ||
           anyOf(paths, [&](const std::string& path) { return isWithin(finding.place.path, path); });
}

auto sortKey(const Finding& f) {
    return std::tie(f.place.path, f.place.line, f.place.column, f.rule->name, f.subject, f.message);
}

} // namespace

size_t Report::count(Severity severity) const {
    return static_cast<size_t>(std::count_if(findings.begin(), findings.end(),
                                             [&](const Finding& finding) { return finding.severity == severity; }));
}

int Report::exitStatus() const {
    const auto isUnreadable = [](const Finding& f) {
        return f.rule->name == unreadableRule && f.severity == Severity::Error;
    };
    if (anyOf(findings, isUnreadable)) return 2;
    return count(Severity::Error) > 0 ? 1 : 0;
}

void ReportBuilder::run(const std::vector<Check>& checks, bool mustApply) {
    std::vector<Findings> found(checks.size());
    std::vector<Idle> idle(checks.size());
    project_.inParallel(checks.size(), [&](size_t i) { idle[i] = checks[i].run(project_, found[i]); });

    Strings reasons;
    for (size_t i = 0; i < checks.size(); ++i) {
        if (const Idle& reason = idle[i]) {
            reasons.push_back(formatted("{}: nothing to check: {}", checks[i].name, *reason));
            found[i].counts.clear();
            all_.merge(std::move(found[i]));
        } else {
            add(checks[i].name, std::move(found[i]));
        }
    }
    if (reasons.size() == checks.size() || (mustApply && !reasons.empty())) {
        for (const auto& [place, cause] : project_.files().unreadable()) {
            reasons.push_back(formatted("cannot read {}: {}", describe(place), cause));
        }
        reasons.insert(reasons.end(), all_.notes.begin(), all_.notes.end());
        fail("{}", joined(reasons, "\n"));
    }
    all_.details.insert(all_.details.end(), reasons.begin(), reasons.end());
    // Only all the checks together read every file that an allowance could name.
    if (!mustApply) judged_.push_back(familyOf(unreadableRule));
}

void ReportBuilder::add(std::string_view family, Findings findings, bool isPartial) {
    report_.checked.push_back({family, std::exchange(findings.counts, {})});
    if (!isPartial) judged_.push_back(family);
    all_.merge(std::move(findings));
}

Report ReportBuilder::finish() {
    const Config& config = project_.config();
    for (const auto& [place, cause] : project_.files().unreadable()) {
        all_.add(unreadableRule, place, place.path, "cannot be read: {}", cause);
    }
    applySeverities(config, all_.list);
    const auto wasJudged = [&](const Rule& rule) {
        const auto chosen = config.rules.find(&rule);
        return isAmong(familyOf(rule.name), judged_) &&
               (chosen == config.rules.end() || chosen->second != Severity::Off);
    };
    for (const Finding& finding : applyAllowances(config.allow, wasJudged, all_)) {
        report_.allowed += isReported(project_, finding) ? 1 : 0;
    }
    applySeverities(config, all_.list);

    std::vector<Finding*> order;
    for (Finding& finding : all_.list) {
        if (isReported(project_, finding)) order.push_back(&finding);
    }
    std::stable_sort(order.begin(), order.end(),
                     [](const Finding* a, const Finding* b) { return sortKey(*a) < sortKey(*b); });
    report_.findings.reserve(order.size());
    for (Finding* finding : order) {
        if (report_.findings.empty() || sortKey(report_.findings.back()) != sortKey(*finding)) {
            report_.findings.push_back(std::move(*finding));
        }
    }
    report_.notes = std::move(all_.notes);
    report_.details = std::move(all_.details);
    return std::move(report_);
}

const std::vector<ReportFormat>& reportFormats() {
    static const std::vector<ReportFormat> formats{{"text", renderText},     {"json", renderJson},
                                                   {"sarif", renderSarif},   {"github", renderGitHub},
                                                   {"gitlab", renderGitLab}, {"junit", renderJUnit}};
    return formats;
}

std::string describeCounts(const Report::Checked& checked) {
    Strings parts;
    for (const auto& [name, value] : checked.counts) {
        parts.push_back(
            formatted("{} {}", value, name.substr(0, value == 1 && name.ends_with('s') ? name.size() - 1 : npos)));
    }
    return joined(parts, ", ");
}

Strings fingerprintsOf(const Report& report) {
    Strings fingerprints;
    StringMap<size_t> seen;
    for (const Finding& finding : report.findings) {
        const std::string identity = formatted("{}\n{}\n{}", finding.rule->name, finding.place.path, finding.subject);
        fingerprints.push_back(sha256(formatted("{}\n{}", identity, seen[identity]++)).substr(0, 32));
    }
    return fingerprints;
}

std::string hostPath(const Snapshot& snapshot, const Place& place) {
    if (snapshot.git() != nullptr) return snapshot.git()->repositoryPath(place.path);
    return place.path.empty() ? "." : place.path;
}

} // namespace repogate
