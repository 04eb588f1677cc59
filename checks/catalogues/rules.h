#pragma once

#include "project/project.h"

namespace repogate {

// `catalogues` are the files that the settings' path matches, and `sources` those that its sources do.
void checkTranslations(const Project& project, const CatalogueSettings& settings, const FileIds& catalogues,
                       const FileIds& sources, Findings& findings);
void checkCodes(const Project& project, const Regex& pattern, const FileIds& catalogues, const FileIds& sources,
                Findings& findings);

} // namespace repogate
