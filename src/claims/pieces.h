#pragma once

#include "base/text.h"

// A cell's text, cut into what might each be a citation. Every view is into that text.
namespace repogate {

struct Piece {
    std::string_view text;
    std::string_view within;  // what is in brackets right after it
    bool isMarked = false;    // in backticks or quotes
    bool isLink = false;      // then `text` is its target
    bool standsAlone = false; // not amid prose
};

// At commas, semicolons, ` + `, `<br>` and line ends that are outside backticks, quotes and brackets.
Views splitSegments(std::string_view cell);
std::vector<Piece> splitPieces(std::string_view segment);

} // namespace repogate
