#pragma once

#include "checks/docs/pages.h"

namespace repogate {

// Where a link leads.
struct Target {
    enum class Verdict : uint8_t { Fine, Unchecked, BrokenPath, BrokenAnchor };
    Verdict verdict = Verdict::Fine;
    std::string path;     // from the root, as meant, even when nothing is there
    std::string fragment; // decoded
    Destination destination;
    FileId shown = noFile; // the file, or a folder's index page
};

// `from` is the path of the page that has the link.
Target followLink(const Project& project, const Pages& pages, const Site& site, std::string_view from,
                  const Markdown::Link& link);

} // namespace repogate
