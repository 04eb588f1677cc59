// summary.json, written and read.
#include "base/supervise.h"
#include "runner/suite.h"

namespace repogate {
namespace {

constexpr std::array allOutcomes{Outcome::Passed, Outcome::Failed, Outcome::Skipped};

void writeTests(const RunResult& result, JsonWriter& json) {
    json.key("tests").beginArray();
    for (size_t begin = 0, end = 0; begin < result.tests.size(); begin = end) {
        while (end < result.tests.size() && result.tests[end].origin == result.tests[begin].origin) ++end;
        json.beginObject().member("origin", result.origins[result.tests[begin].origin]);
        for (const Outcome outcome : allOutcomes) {
            json.key(nameOf(outcome)).beginArray();
            for (size_t i = begin; i < end; ++i) {
                if (result.tests[i].outcome == outcome) json.value(result.tests[i].name);
            }
            json.endArray();
        }
        json.endObject();
    }
    json.endArray();
}

void readTests(const Node& suite, RunResult& result) {
    if (suite["complete"].text != "true") result.doubt(formatted("the run of {} is incomplete", suite["name"].text));
    for (const Node& group : suite["tests"].items) {
        result.enter(group["origin"].text);
        for (const Outcome outcome : allOutcomes) {
            for (const Node& test : group[nameOf(outcome)].items) result.add(test.text, outcome);
        }
    }
}

} // namespace

void writeSummaryMembers(const Project& project, const std::vector<SuiteRun>& runs, JsonWriter& json) {
    const auto& checkout = project.fact<Checkout>(project.files());
    json.member("kind", "repogate run").member("commit", checkout.commit);
    json.member("dirty", !checkout.changed.empty()).member("platform", platformName()).key("suites").beginArray();
    for (const SuiteRun& run : runs) {
        const RunResult& result = run.result;
        json.beginObject()
            .member("name", run.settings->name)
            .member("policy", policyNames()[static_cast<size_t>(run.policy)]);
        json.member("complete", result.incomplete.empty())
            .member("total", result.tests.size() + result.unnamedPassed + result.unnamedSkipped);
        for (const Outcome outcome : allOutcomes) json.member(nameOf(outcome), result.count(outcome));
        json.member("known", run.known).member("log", run.log);
        writeTests(result, json);
        json.endObject();
    }
    json.endArray();
}

bool isSummary(const std::string& path) {
    std::string start;
    openFile(path).readInto(start, 4096);
    std::erase(start, '\0');
    return trimmed(start, "\xEF\xBB\xBF\xFF\xFE \r\n").starts_with('{') && contains(start, "\"repogate run\"");
}

std::optional<Summary> readSummary(const std::string& path) {
    if (!isSummary(path)) return std::nullopt;
    const std::string text = readTextFile(path, limits::resultFileBytes);
    const Node root = parsingFile(path, text, [&] { return parseJson(text); });
    if (root["schema"].text != "1") fail("{}: its schema is not 1, so it needs a later repogate", path);
    Summary summary{.wasDirty = root["dirty"].text == "true"};
    if (root["commit"].isScalar()) summary.commit = root["commit"].text;
    for (const Node& suite : root["suites"].items) readTests(suite, summary.result);
    return summary;
}

} // namespace repogate
