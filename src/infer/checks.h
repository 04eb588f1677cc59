#pragma once

#include "project/project.h"

// What decides, with no configuration, whether a check applies.
namespace repogate {

bool mostTestsHaveLabels(const Project& project);

// The project's own .po files.
FileIds translationFiles(const Project& project);

// The project's own Markdown pages. One that is a symlink is checked only at its target.
FileIds markdownPages(const Project& project);
bool isMarkdown(std::string_view path);

// By name, in the order that they are reported.
Views checksThatApply(const Project& project);

} // namespace repogate
