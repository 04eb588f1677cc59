#pragma once

#include "base/text.h"

namespace repogate {

// What a piece of HTML has that links care about. Comments, scripts and styles are passed over.
struct HtmlFacts {
    Views targets;    // href, src and srcset, as written
    Strings anchors;  // id, and name on <a>
    Strings headings; // the text of <h1> to <h6>
};
HtmlFacts scanHtml(std::string_view html);

} // namespace repogate
