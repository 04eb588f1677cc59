#pragma once

#include "formats/node.h"

namespace repogate {

// Aliases and `<<` merges are expanded; tags are ignored. Several documents come as one list. Throws ParseError.
Node parseYaml(std::string_view text);

// The text as a YAML value that is safe anywhere, also between `{` and `}`: plain if it can be, else quoted.
std::string yamlScalar(std::string_view text);

} // namespace repogate
