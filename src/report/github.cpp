#include "base/unicode.h"
#include "report/report.h"

namespace repogate {
namespace {

std::string commandData(std::string_view text) { return replaced(printable(text), "%", "%25"); }

std::string commandProperty(std::string_view text) {
    return replaced(replaced(commandData(text), ":", "%3A"), ",", "%2C");
}

} // namespace

std::string renderGitHub(const Report& report, const Snapshot& snapshot, const ReportStyle&) {
    std::string text;
    for (const Finding& finding : report.findings) {
        text += formatted("::{} file={},line={},col={},title={}::{}%0A{}\n", nameOf(finding.severity),
                          commandProperty(hostPath(snapshot, finding.place)), std::max(finding.place.line, 1U),
                          std::max(finding.place.column, 1U), commandProperty(finding.rule->name),
                          commandData(finding.message), commandData(finding.remedy()));
    }
    for (const Report::Checked& checked : report.checked)
        text += formatted("{}: {}\n", checked.name, describeCounts(checked));
    return text;
}

} // namespace repogate
