#include "base/unicode.h"
#include "report/report.h"

namespace repogate {
namespace {

constexpr size_t shownForEachRule = 20;

std::string painted(const ReportStyle& style, std::string_view code, std::string_view text) {
    return style.colour ? formatted("\x1B[{}m{}\x1B[0m", code, text) : std::string(text);
}

// The part of the line around the column.
std::string excerpt(const Snapshot& snapshot, const Place& place) {
    constexpr size_t width = 110;
    const FileId id = place.line == 0 ? noFile : snapshot.find(place.path);
    if (id == noFile || snapshot.file(id).kind != FileKind::Regular) return {};
    const std::string_view line = snapshot.lines(id).line(place.line);
    const auto advance = [&](size_t at, size_t characters) {
        for (; characters > 0 && at < line.size(); --characters) nextCharacter(line, at);
        return at;
    };
    const size_t start = place.column > width / 2 && line.size() > width ? advance(0, place.column - width / 4) : 0;
    const size_t end = advance(start, width);
    return formatted("{}{}{}", start > 0 ? "..." : "", printable(trimmed(line.substr(start, end - start))),
                     end < line.size() ? "..." : "");
}

std::string describeOthers(const std::vector<const Finding*>& group) {
    constexpr size_t named = 4;
    Strings places;
    for (size_t i = 1; i < std::min(group.size(), named + 1); ++i) {
        const Place& place = group[i]->place;
        const bool isSameFile = place.path == group[i - 1]->place.path && place.line > 0;
        places.push_back(isSameFile ? formatted("line {}", place.line) : describe(place));
    }
    return formatted("and {} more with this cause: {}{}", group.size() - 1, joined(places, ", "),
                     group.size() > named + 1 ? ", ..." : "");
}

std::vector<std::vector<const Finding*>> groupByCause(const Report& report, const ReportStyle& style) {
    std::vector<std::vector<const Finding*>> groups;
    std::map<std::pair<const Rule*, std::string_view>, size_t> indexOfCause;
    for (const Finding& finding : report.findings) {
        const bool standsAlone = style.verbose || finding.group.empty();
        const size_t index = standsAlone
                                 ? groups.size()
                                 : indexOfCause.try_emplace({finding.rule, finding.group}, groups.size()).first->second;
        if (index == groups.size()) groups.emplace_back();
        groups[index].push_back(&finding);
    }
    return groups;
}

std::string headline(const Finding& finding, const ReportStyle& style) {
    const Place& place = finding.place;
    const std::string where = formatted("{}:{}:{}:", printable(place.path.empty() ? "." : place.path),
                                        std::max(place.line, 1U), std::max(place.column, 1U));
    return formatted("{} {} {} {}\n", painted(style, "1", where),
                     painted(style, finding.severity == Severity::Error ? "1;31" : "1;33",
                             formatted("{}:", nameOf(finding.severity))),
                     printable(finding.message), painted(style, "2", formatted("[{}]", finding.rule->name)));
}

std::string describeVerdict(size_t errors, size_t warnings, const ReportStyle& style) {
    const std::string verdict =
        errors == 0 ? painted(style, "32", "ok") : painted(style, "1;31", counted(errors, "error"));
    return warnings == 0 ? verdict : formatted("{}, {}", verdict, counted(warnings, "warning"));
}

std::string renderSummary(const Report& report, const ReportStyle& style) {
    std::vector<Report::Checked> families = report.checked;
    std::map<std::string_view, std::map<Severity, size_t>> tally;
    for (const Finding& finding : report.findings) {
        const std::string_view family = familyOf(finding.rule->name);
        const auto isIt = [&](const Report::Checked& checked) { return checked.name == family; };
        if (!anyOf(families, isIt)) families.push_back({family, {}});
        ++tally[family][finding.severity];
    }
    std::string text;
    if (report.fixed > 0) text += formatted("fixed: {}\n", counted(report.fixed, "finding"));
    if (report.allowed > 0) text += formatted("allowed: {}\n", counted(report.allowed, "finding"));
    for (const Report::Checked& family : families) {
        auto& found = tally[family.name];
        text += formatted("{}: {}{}\n", family.name,
                          describeVerdict(found[Severity::Error], found[Severity::Warning], style),
                          family.counts.empty() ? "" : formatted(" ({})", describeCounts(family)));
    }
    return text;
}

} // namespace

std::string renderFindings(const Report& report, const Snapshot& snapshot, const ReportStyle& style) {
    std::string text;
    std::map<std::string_view, size_t> shown;
    std::map<std::string_view, size_t> hidden;
    std::unordered_set<std::string_view> remediesGiven;
    const Place* previous = nullptr;
    for (const auto& group : groupByCause(report, style)) {
        const Finding& finding = *group[0];
        if (++shown[finding.rule->name] > shownForEachRule && !style.verbose) {
            hidden[finding.rule->name] += group.size();
            continue;
        }
        text += headline(finding, style);
        const bool repeatsPlace = previous != nullptr && previous->path == finding.place.path &&
                                  previous->line == finding.place.line && finding.place.column < previous->column + 40;
        if (const std::string source = repeatsPlace ? "" : excerpt(snapshot, finding.place); !source.empty()) {
            text += formatted("    {}\n", painted(style, "2", source));
            previous = &finding.place;
        }
        if (group.size() > 1) text += formatted("    {}\n", printable(describeOthers(group)));
        if (remediesGiven.insert(finding.remedy()).second || !finding.help.empty()) {
            text += formatted("    {} {}\n", painted(style, "36", "help:"), printable(finding.remedy()));
        }
    }
    for (const auto& [rule, count] : hidden)
        text += formatted("... and {} more of {}; --verbose shows all\n", count, rule);
    if (style.verbose) {
        for (const std::string& detail : report.details) text += printable(detail) + '\n';
    }
    for (const std::string& note : report.notes) text += formatted("note: {}\n", printable(note));
    return text;
}

std::string renderText(const Report& report, const Snapshot& snapshot, const ReportStyle& style) {
    std::string text = renderFindings(report, snapshot, style);
    if (!text.empty()) text += '\n';
    return text + renderSummary(report, style);
}

} // namespace repogate
