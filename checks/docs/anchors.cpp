#include "checks/docs/anchors.h"

#include "base/unicode.h"

namespace repogate {
namespace {

std::string keepingWordCharacters(std::string_view text, bool asciiOnly) {
    std::string kept;
    kept.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t c = nextCharacter(text, at);
        const bool isKept =
            c < 0x80 ? isWordChar(text[start]) || c == '-' || c == ' ' : !asciiOnly && isWordCharacter(c);
        if (isKept) kept += Span{start, at}.of(text);
    }
    return kept;
}

std::string slugOf(std::string_view heading, Slugs slugs) {
    if (slugs == Slugs::GitHub || slugs == Slugs::Pymdownx) {
        std::string slug =
            keepingWordCharacters(unicodeLowered(slugs == Slugs::GitHub ? heading : trimmed(heading)), false);
        std::replace(slug.begin(), slug.end(), ' ', '-');
        return slug;
    }
    const bool asciiOnly = slugs == Slugs::PythonMarkdown;
    const std::string words = unicodeLowered(
        trimmed(keepingWordCharacters(asciiOnly ? decomposed(heading) : std::string(heading), asciiOnly)));
    std::string slug;
    for (const char c : words) {
        if (c != ' ' && c != '-') {
            slug += c;
        } else if (!slug.ends_with('-')) {
            slug += '-';
        }
    }
    return slug;
}

class UniqueSlugs {
public:
    StringSet taken;

    void addAsGitHub(const std::string& slug) {
        if (taken.insert(slug).second) return;
        for (int64_t& repeats = repeats_[slug]; !taken.insert(formatted("{}-{}", slug, ++repeats)).second;) {}
    }

    // A repeat of `a_1` is `a_2`.
    void addAsPythonMarkdown(const std::string& slug) {
        if (!slug.empty() && taken.insert(slug).second) return;
        const size_t gap = slug.rfind('_');
        const auto number = gap != npos && isDigit(charAt(slug, gap + 1)) && slug.size() - gap < 10
                                ? parseInteger(slug.substr(gap + 1))
                                : std::nullopt;
        int64_t& last = repeats_.try_emplace(slug, number.value_or(0)).first->second;
        while (!taken.insert(formatted("{}_{}", slug.substr(0, number ? gap : npos), ++last)).second) {}
    }

private:
    StringMap<int64_t> repeats_;
};

// {#id}, { #id .class } and {: #id }
const Regex& attributeList() {
    static const Regex pattern(R"(\{:?(?:[^{}\n]*\s)?#([^\s{}]+)[^{}\n]*\})");
    return pattern;
}

// Nothing when the heading has an ID of its own, which is reserved already.
std::optional<std::string> headingWithoutAttributes(std::string text, const Site& site) {
    static const Regex otherAttributes(R"(\s+\{:?\s*(\.|[\w-]+=)[^{}]*\}$)");
    static const Regex emoji(R"(:[\w+-]+:)");
    Regex::Groups groups;
    if (text.ends_with('}')) {
        if (attributeList().foundIn(std::string_view(text).substr(std::min(text.rfind('{'), text.size()))))
            return std::nullopt;
        if (otherAttributes.search(text, 0, groups)) text.resize(offsetIn(text, groups[0]));
    }
    while (site.hasEmoji && contains(text, ':') && emoji.search(text, 0, groups))
        text.erase(offsetIn(text, groups[0]), groups[0].size());
    return text;
}

} // namespace

Strings anchorsOf(std::string_view text, const Markdown& page, const std::vector<HtmlFacts>& html, const Site& site) {
    UniqueSlugs slugs;
    const bool isMkDocs = site.kind == Site::Kind::MkDocs;
    Strings anchors;
    for (const Span block : site.kind == Site::Kind::GitHub ? std::vector<Span>{} : page.prose) {
        if (!contains(block.of(text), '{')) continue;
        attributeList().forEachMatch(withoutCodeSpans(block.of(text)),
                                     [&](const Regex::Groups& groups) { anchors.emplace_back(groups[1]); });
    }
    if (isMkDocs) slugs.taken.insert(anchors.begin(), anchors.end());

    std::vector<std::pair<size_t, std::string_view>> headings;
    for (const Markdown::Heading& heading : page.headings) headings.emplace_back(heading.block.begin, heading.text);
    for (size_t i = 0; i < html.size(); ++i) {
        append(anchors, html[i].anchors);
        for (const std::string& heading : html[i].headings) {
            if (!isMkDocs) headings.emplace_back(page.html[i].block.begin, trimmed(heading));
        }
    }
    std::stable_sort(headings.begin(), headings.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [offset, heading] : headings) {
        if (!isMkDocs) {
            slugs.addAsGitHub(slugOf(heading, site.slugs));
        } else if (const auto title = headingWithoutAttributes(std::string(heading), site)) {
            slugs.addAsPythonMarkdown(slugOf(*title, site.slugs));
        }
    }
    append(anchors, slugs.taken);
    sortUnique(anchors);
    return anchors;
}

} // namespace repogate
