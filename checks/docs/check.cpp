#include "checks/docs/check.h"

#include "checks/docs/rules.h"

namespace repogate {
namespace {

Idle checkDocs(const Project& project, Findings& findings) {
    const Presence presence = project.config().docs.presence;
    if (presence == Presence::Off) return "it is turned off in the configuration";
    const auto& pages = project.fact<Pages>();
    if (pages.list.empty() && presence == Presence::Configured)
        fail("docs: there is a 'docs:' section, but no Markdown page is tracked");
    if (pages.list.empty()) return "no Markdown page is tracked";
    findings.count("pages", pages.list.size());
    reportOrphans(project, pages, reportBrokenLinks(project, pages, findings), findings);
    reportCitations(project, pages, findings);
    reportStaleFacts(project, pages, findings);
    reportUnmentioned(project, findings);
    reportUnmarkedGenerated(project, findings);
    return {};
}

} // namespace

Check docsCheck() { return {"docs", "Check the links, anchors, citations and counts of Markdown pages", checkDocs}; }

} // namespace repogate
