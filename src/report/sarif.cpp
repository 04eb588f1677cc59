#include "base/version.h"
#include "formats/escape.h"
#include "report/report.h"

namespace repogate {
namespace {

void writeSarifText(JsonWriter& json, std::string_view key, std::string_view text) {
    json.key(key).beginObject().member("text", text).endObject();
}

void writeSarifRule(JsonWriter& json, const Rule& rule) {
    json.beginObject().member("id", rule.name);
    writeSarifText(json, "shortDescription", rule.summary);
    writeSarifText(json, "fullDescription", formatted("{} {}", rule.summary, rule.why));
    writeSarifText(json, "help", rule.help);
    json.key("defaultConfiguration").beginObject().member("level", nameOf(rule.severity)).endObject().endObject();
}

void writeSarifLocation(JsonWriter& json, const Snapshot& snapshot, const Place& place) {
    const uint32_t line = std::max(place.line, 1U);
    const uint32_t column = std::max(place.column, 1U);
    json.key("locations").beginArray().beginObject().key("physicalLocation").beginObject();
    json.key("artifactLocation").beginObject().member("uri", percentEncoded(hostPath(snapshot, place))).endObject();
    json.key("region").beginObject().member("startLine", line).member("startColumn", column);
    json.member("endLine", line).member("endColumn", column + 1).endObject();
    json.endObject().endObject().endArray();
}

} // namespace

std::string renderSarif(const Report& report, const Snapshot& snapshot, const ReportStyle&) {
    JsonWriter json;
    json.beginObject().member("$schema", "https://json.schemastore.org/sarif-2.1.0.json").member("version", "2.1.0");
    json.key("runs").beginArray().beginObject().member("columnKind", "unicodeCodePoints");
    json.key("tool").beginObject().key("driver").beginObject().member("name", "repogate").member("version", version);
    json.key("rules").beginArray();
    for (const Rule& rule : allRules()) writeSarifRule(json, rule);
    json.endArray().endObject().endObject();
    json.key("invocations").beginArray().beginObject().member("executionSuccessful", report.exitStatus() != 2);
    json.endObject().endArray();

    json.key("results").beginArray();
    const Strings fingerprints = fingerprintsOf(report);
    for (size_t i = 0; i < report.findings.size(); ++i) {
        const Finding& finding = report.findings[i];
        json.beginObject().member("ruleId", finding.rule->name).member("ruleIndex", finding.rule - allRules().data());
        json.member("level", nameOf(finding.severity));
        // In a SARIF message, brackets would make a link.
        const std::string message =
            finding.help.empty() ? finding.message : formatted("{}. {}", finding.message, finding.help);
        writeSarifText(json, "message", replaced(replaced(message, "[", "\\["), "]", "\\]"));
        writeSarifLocation(json, snapshot, finding.place);
        json.key("partialFingerprints").beginObject().member("repogate/v1", fingerprints[i]).endObject().endObject();
    }
    return json.endArray().endObject().endArray().endObject().take();
}

} // namespace repogate
