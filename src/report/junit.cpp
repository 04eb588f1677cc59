#include "formats/escape.h"
#include "report/report.h"

namespace repogate {

// One case for each check that ran, so that a clean run is not an empty one, and one for each finding.
std::string renderJUnit(const Report& report, const Snapshot&, const ReportStyle&) {
    const std::string totals = formatted(R"(name="repogate" tests="{}" failures="{}")",
                                         report.checked.size() + report.findings.size(), report.count(Severity::Error));
    std::string xml =
        formatted("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n", totals);
    for (const Report::Checked& checked : report.checked) {
        xml += formatted("  <testcase classname=\"{0}\" name=\"{0} ran\"><system-out>{1}</system-out></testcase>\n",
                         checked.name, describeCounts(checked));
    }
    for (const Finding& finding : report.findings) {
        const std::string message = markupEscaped(finding.message);
        const std::string outcome =
            finding.severity == Severity::Error
                ? formatted("<failure message=\"{}\">{}</failure>", message, markupEscaped(finding.remedy()))
                : formatted("<system-out>warning: {}</system-out>", message);
        xml += formatted("  <testcase classname=\"{}\" name=\"{}: {}\" file=\"{}\" line=\"{}\">{}</testcase>\n",
                         finding.rule->name, markupEscaped(describe(finding.place)), markupEscaped(finding.subject),
                         markupEscaped(finding.place.path), std::max(finding.place.line, 1U), outcome);
    }
    return xml + "</testsuite>\n</testsuites>\n";
}

} // namespace repogate
