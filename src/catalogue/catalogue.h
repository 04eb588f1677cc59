#pragma once

#include "formats/node.h"

// The files under catalogues/, compiled in. YAML is parsed when the product is built, so start-up parses nothing.
namespace repogate {

// By its path under catalogues/, such as "languages.yaml". Each call builds the tree anew.
Node catalogue(std::string_view name);
// A file that is not YAML.
std::string_view catalogueText(std::string_view name);
// The paths of the files in a folder, sorted.
Views catalogueNames(std::string_view folder);

} // namespace repogate
