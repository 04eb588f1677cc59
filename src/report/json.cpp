#include "report/report.h"

namespace repogate {

void writeReportMembers(const Report& report, JsonWriter& json) {
    json.key("findings").beginArray();
    for (const Finding& finding : report.findings) {
        json.beginObject()
            .member("rule", finding.rule->name)
            .member("severity", nameOf(finding.severity))
            .member("path", finding.place.path)
            .member("line", std::max(finding.place.line, 1U))
            .member("column", std::max(finding.place.column, 1U))
            .member("subject", finding.subject)
            .member("message", finding.message)
            .member("help", finding.remedy());
        if (finding.fix) {
            json.key("fix").beginObject().member("offset", finding.fix->offset).member("length", finding.fix->length);
            json.member("replacement", finding.fix->replacement).endObject();
        }
        json.endObject();
    }
    json.endArray().key("checked").beginObject();
    for (const Report::Checked& checked : report.checked) {
        json.key(checked.name).beginObject();
        for (const auto& [name, value] : checked.counts) json.member(name, value);
        json.endObject();
    }
    json.endObject().member("allowed", report.allowed).member("fixed", report.fixed).member("notes", report.notes);
}

std::string renderJson(const Report& report, const Snapshot&, const ReportStyle& style) {
    JsonWriter json;
    json.beginObject().member("schema", 1);
    writeReportMembers(report, json);
    if (style.verbose) json.member("details", report.details);
    return json.endObject().take();
}

} // namespace repogate
