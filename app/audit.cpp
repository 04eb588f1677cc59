#include "audit/audit.h"

#include "app/commands.h"

namespace repogate {
namespace {

int auditClaims(const Arguments& arguments) {
    const Strings results = arguments.values("--results");
    const auto folder = arguments.value("--out");
    if (results.empty() || !folder) fail("audit needs --results FILE... and --out DIR");
    requireReplaceable(*folder);
    ProjectOptions options = projectOptions(arguments);
    for (const std::string& path : results) options.resultFiles.push_back(pathInRoot(findRoot("."), path).value_or(""));
    const Project& project = openProject(options);

    const Audit audit(project, results);
    ReportBuilder builder(project);
    builder.run(allChecks(), false);
    Findings findings;
    audit.report(findings);
    builder.add("audit", std::move(findings));
    const Report report = builder.finish();
    writePackage(audit, report, *folder);
    return printReport(arguments, project, report);
}

} // namespace

Command auditCommand() {
    return {"audit",
            "",
            "Prove each claim from test results, and write an evidence package",
            {{"--results", "FILE...", "Result files in any known format, or the summary.json of 'repogate run'"},
             {"--out", "DIR", "Where the package goes"}},
            {"--results build/ctest.xml --out build/evidence"},
            auditClaims};
}

} // namespace repogate
