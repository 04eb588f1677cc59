#pragma once

#include "checks/docs/sites.h"
#include "formats/html.h"
#include "formats/markdown.h"

namespace repogate {

// Every fragment that works on a page, sorted. `html` has the facts of each of the page's pieces of HTML.
Strings anchorsOf(std::string_view text, const Markdown& page, const std::vector<HtmlFacts>& html, const Site& site);

} // namespace repogate
