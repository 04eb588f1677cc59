#include "report/report.h"

namespace repogate {

std::string renderGitLab(const Report& report, const Snapshot& snapshot, const ReportStyle&) {
    const Strings fingerprints = fingerprintsOf(report);
    JsonWriter json;
    json.beginArray();
    for (size_t i = 0; i < report.findings.size(); ++i) {
        const Finding& finding = report.findings[i];
        json.beginObject()
            .member("description", finding.message)
            .member("check_name", finding.rule->name)
            .member("fingerprint", fingerprints[i])
            .member("severity", finding.severity == Severity::Error ? "major" : "minor");
        json.key("location").beginObject().member("path", hostPath(snapshot, finding.place));
        json.key("lines").beginObject().member("begin", std::max(finding.place.line, 1U)).endObject();
        json.endObject().endObject();
    }
    return json.endArray().take();
}

} // namespace repogate
