// Finding tests by part of a title.
#include "claims/test_names.h"

namespace repogate {
namespace {

template <typename Visit>
void forEachWord(std::string_view text, Visit visit) {
    for (size_t at = 0; at < text.size();) {
        const size_t end = wordEnd(text, at);
        if (end > at) visit(Span{at, end}.of(text));
        at = end + 1;
    }
}

} // namespace

std::optional<std::string> patternOfTemplate(std::string_view title) {
    static const Regex hole(R"(%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+|\{\d\})");
    if (title.find_first_of("%${") == npos) return std::nullopt;
    std::string pattern;
    size_t done = 0;
    hole.forEachMatch(title, [&](const Regex::Groups& groups) {
        pattern.append(escapedWildcards(Span{done, offsetIn(title, groups[0])}.of(title))).append("?*");
        done = offsetIn(title, groups[0]) + groups[0].size();
    });
    pattern += escapedWildcards(title.substr(done));
    if (done == 0 || countOf(pattern, isWordChar) < 4) return std::nullopt;
    return pattern;
}

struct TestNames::TitleWords {
    struct Title {
        std::string text; // with the titles of its groups before it
        TestId test = 0;
        size_t leafStart = 0;
    };
    std::vector<Title> titles;
    std::unordered_map<std::string_view, std::vector<uint32_t>> titlesWithWord;
    std::vector<std::pair<std::string, TestId>> templates;

    explicit TitleWords(const TestNames& names) {
        for (TestId id = 0; id < names.inventory_.tests.size(); ++id) {
            const Test& test = names.inventory_.tests[id];
            if (contains(test.parts, ' '))
                titles.push_back(
                    {replaced(test.parts, {&Test::partSeparator, 1}, " "), id, test.parts.size() - test.leaf().size()});
            for (const std::string& title : test.more().titles) titles.push_back({title, id});
            if (auto pattern = patternOfTemplate(test.leaf())) templates.emplace_back(std::move(*pattern), id);
        }
        for (uint32_t i = 0; i < titles.size(); ++i) {
            forEachWord(titles[i].text, [&](std::string_view word) { titlesWithWord[word].push_back(i); });
        }
    }

    // Those that have the rarest of the words.
    [[nodiscard]] const std::vector<uint32_t>& candidates(std::string_view words) const {
        static const std::vector<uint32_t> none;
        const std::vector<uint32_t>* fewest = nullptr;
        forEachWord(words, [&](std::string_view word) {
            const auto found = titlesWithWord.find(word);
            const std::vector<uint32_t>& having = found == titlesWithWord.end() ? none : found->second;
            if (fewest == nullptr || having.size() < fewest->size()) fewest = &having;
        });
        return fewest == nullptr ? none : *fewest;
    }
};

TestNames::Found TestNames::byTitleWords(std::string_view text, const FileIds& within) const {
    const TitleWords& index = project_.fact<TitleWords>(*this);
    const std::string words = replaced(text, " > ", " ");
    const auto isWithinFiles = [&](TestId id) {
        return within.empty() || std::binary_search(within.begin(), within.end(), inventory_.tests[id].file);
    };
    Found found{.isNamed = true};
    for (const uint32_t i : index.candidates(words)) {
        const TitleWords::Title& title = index.titles[i];
        const size_t at = findWord(title.text, words);
        if (at == npos || !isWithinFiles(title.test)) continue;
        found.tests.push_back(title.test);
        found.isNamed = found.isNamed && at + words.size() > title.leafStart;
    }
    const Views path = components(text);
    for (size_t i = 0; found.empty() && i < index.templates.size(); ++i) {
        const auto& [pattern, id] = index.templates[i];
        if (isWithinFiles(id) && wildcardMatch(pattern, contains(text, " > ") && !path.empty() ? path.back() : text))
            found.tests.push_back(id);
    }
    sortUnique(found.tests);
    return found;
}

} // namespace repogate
