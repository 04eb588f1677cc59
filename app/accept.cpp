#include "app/commands.h"
#include "base/console.h"
#include "config/settings_file.h"
#include "formats/yaml.h"
#include "project/writing.h"

namespace repogate {
namespace {

int acceptErrors(const Arguments& arguments) {
    const bool asJson = wantsJson(arguments);
    const std::string reason(trimmed(arguments.value("--reason").value_or("")));
    if (reason.empty()) fail("accept needs --reason TEXT: every exception has a reason");
    const auto until = arguments.value("--until");
    const std::string ending =
        formatted("reason: {}{}", yamlScalar(reason), until ? ", until: " + describe(parseDate(*until)) : "");

    const Project& project = openProject(projectOptionsWithPaths(arguments));
    ReportBuilder builder(project);
    builder.run(allChecks(), false);
    Strings entries;
    StringSet seen;
    size_t staleAllowances = 0;
    for (const Finding& finding : builder.finish().findings) {
        if (finding.severity != Severity::Error) continue;
        if (familyOf(finding.rule->name) == "allow") {
            ++staleAllowances;
            continue;
        }
        std::string entry = formatted("{{rule: {}, path: {}, subject: {}, {}}}", finding.rule->name,
                                      yamlScalar(escapedWildcards(finding.place.path)),
                                      yamlScalar(escapedWildcards(finding.subject)), ending);
        if (seen.insert(entry).second) entries.push_back(std::move(entry));
    }
    if (!entries.empty()) {
        const std::string header =
            "# Errors that were accepted. Remove an entry when its fault is mended; repogate says when.\n";
        const SettingsFile file(std::string(allowFileName),
                                project.files().settingsText(allowFileName).value_or(header));
        writeProjectFile(project.files(), allowFileName, file.withEntries("allow", entries));
    }
    if (asJson) {
        printOut(JsonWriter().beginObject().member("schema", 1).member("added", entries.size()).endObject().take());
    } else {
        printOut(entries.empty() ? "There are no errors to accept.\n"
                                 : formatted("Added {} to {}. Commit it, and only new errors will fail.\n",
                                             counted(entries.size(), "allowance"), allowFileName));
    }
    if (staleAllowances > 0)
        printError(
            formatted("Left {} stale or expired; accept only adds entries.\n", counted(staleAllowances, "allowance")));
    return 0;
}

} // namespace

Command acceptCommand() {
    return {"accept",
            "[PATH...]",
            "Allow today's errors, so that only new ones fail",
            {{"--reason", "TEXT", "Why they are accepted (required)"},
             {"--until", "DATE", "The last day on which they are"}},
            {"--reason 'Present at adoption'", "docs/ --reason 'Being rewritten' --until 2030-06-01"},
            acceptErrors};
}

} // namespace repogate
