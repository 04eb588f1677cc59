#pragma once

#include "checks/docs/pages.h"

namespace repogate {

// What links and `nav` entries lead to. The first two are in the order of Pages::list.
struct LinkGraph {
    std::vector<FileIds> pagesReachedFrom;
    std::vector<Strings> foldersReachedFrom; // those with no index page
    FileIds inNav;
};

LinkGraph reportBrokenLinks(const Project& project, const Pages& pages, Findings& findings);
void reportOrphans(const Project& project, const Pages& pages, const LinkGraph& graph, Findings& findings);
void reportCitations(const Project& project, const Pages& pages, Findings& findings);
void reportStaleFacts(const Project& project, const Pages& pages, Findings& findings);
void reportUnmentioned(const Project& project, Findings& findings);
void reportUnmarkedGenerated(const Project& project, Findings& findings);

} // namespace repogate
