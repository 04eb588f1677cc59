#pragma once

#include "project/project.h"

namespace repogate {

enum class Slugs : uint8_t { GitHub, PythonMarkdown, PythonMarkdownUnicode, Pymdownx };

// Where some pages are shown, which decides their anchors and what their links mean.
struct Site {
    enum class Kind : uint8_t { GitHub, MkDocs, Other };
    struct NavEntry {
        std::string target;
        uint32_t offset = 0;
    };

    Kind kind = Kind::GitHub;
    std::string folder; // of its pages
    Slugs slugs = Slugs::GitHub;
    FileId config = noFile;
    std::vector<NavEntry> nav;
    bool listsEveryPage = false;
    bool hasBlog = false;
    bool hasEmoji = false;
    bool mayAddAnchors = false;
    bool mayAddPages = false;
    bool mayAddReferences = false;
};

class Sites {
public:
    explicit Sites(const Project& project);
    [[nodiscard]] const Site& of(std::string_view page) const;

    std::vector<Site> list; // the innermost first; the last holds every page
};

} // namespace repogate
