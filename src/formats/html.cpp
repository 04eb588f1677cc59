#include "formats/html.h"

namespace repogate {
namespace {

void noteAttribute(std::string_view tag, std::string_view name, std::string_view value, HtmlFacts& facts) {
    if (name == "href" || name == "src") facts.targets.push_back(trimmed(value));
    if (name == "id" || (name == "name" && tag == "a")) facts.anchors.emplace_back(value);
    if (name != "srcset" || value.starts_with("data:")) return;
    for (const std::string_view candidate : split(value, ',')) {
        if (const Views words = splitWords(candidate); !words.empty()) facts.targets.push_back(words[0]);
    }
}

// Returns where the tag ends.
size_t readAttributes(std::string_view html, size_t at, std::string_view tag, HtmlFacts& facts) {
    for (at = skipSpace(html, at); at < html.size() && html[at] != '>'; at = skipSpace(html, at)) {
        const size_t nameEnd = std::min(html.find_first_of(" \t\r\n=>", at + 1), html.size());
        const std::string name = lowered(Span{at, nameEnd}.of(html));
        at = skipSpace(html, nameEnd);
        if (charAt(html, at) != '=') continue;
        at = skipSpace(html, at + 1);
        const bool isQuoted = contains("\"'", charAt(html, at));
        const size_t end =
            std::min(isQuoted ? html.find(html[at], at + 1) : html.find_first_of(" \t\r\n>", at), html.size());
        noteAttribute(tag, name, Span{at + (isQuoted ? 1 : 0), end}.of(html), facts);
        at = end + (isQuoted ? 1 : 0);
    }
    return std::min(at + 1, html.size());
}

} // namespace

HtmlFacts scanHtml(std::string_view html) {
    HtmlFacts facts;
    bool inHeading = false;
    for (size_t at = 0; at < html.size();) {
        const size_t open = std::min(html.find('<', at), html.size());
        if (inHeading) facts.headings.back() += Span{at, open}.of(html);
        if (open == html.size()) break;
        const bool closes = charAt(html, open + 1) == '/';
        const size_t nameStart = open + (closes ? 2 : 1);
        const std::string tag = lowered(Span{nameStart, wordEnd(html, nameStart)}.of(html));
        if (html.substr(open, 4) == "<!--") {
            at = std::min(findText(html, "-->", open), html.size());
            continue;
        }
        at = tag.empty() ? open + 1 : readAttributes(html, nameStart + tag.size(), tag, facts);
        if (!closes && (tag == "script" || tag == "style")) at = std::min(findText(html, "</" + tag, at), html.size());
        if (tag.size() == 2 && tag[0] == 'h' && isDigit(tag[1])) {
            inHeading = !closes;
            if (inHeading) facts.headings.emplace_back();
        }
    }
    return facts;
}

} // namespace repogate
