// cmark's places for inline nodes are often wrong, so they are found again in the text, and only when needed.
#include "checks/docs/pages.h"
#include "formats/html.h"

namespace repogate {
namespace {

// The link target that starts at or after `at`.
Span targetAt(std::string_view text, size_t at) {
    constexpr size_t longestTarget = 4096;
    at = skipSpace(text, at);
    text = text.substr(0, at + longestTarget);
    if (charAt(text, at) == '<') return {at + 1, std::min(text.find_first_of(">\n", at), text.size())};
    size_t end = at;
    for (int depth = 0; end < text.size() && !isSpace(text[end]) && (text[end] != ')' || depth > 0); ++end) {
        depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0;
        if (text[end] == '\\' && end + 1 < text.size()) ++end;
    }
    return {at, end};
}

std::string targetAsRead(std::string_view written) {
    std::string target;
    for (size_t at = 0; at < written.size(); ++at) {
        if (written[at] == '\\' && at + 1 < written.size() && isAscii(written[at + 1]) && !isAlnum(written[at + 1]))
            ++at;
        target += written[at];
    }
    return replaced(target, "&amp;", "&");
}

// For each target, the places where a block has it, the last first.
using WrittenTargets = StringMap<std::vector<Span>>;

WrittenTargets targetsWrittenIn(std::string_view text, Span block, bool isHtml) {
    const std::string visible = withoutCodeSpans(block.of(text));
    WrittenTargets found;
    const auto add = [&](Span span) {
        found[targetAsRead(span.of(visible))].push_back({block.begin + span.begin, block.begin + span.end});
    };
    if (isHtml) {
        for (const std::string_view target : scanHtml(visible).targets)
            add({offsetIn(visible, target), offsetIn(visible, target) + target.size()});
    } else {
        for (size_t at = findText(visible, "]("); at != npos; at = findText(visible, "](", at + 2))
            add(targetAt(visible, at + 2));
    }
    for (auto& [target, spans] : found) std::reverse(spans.begin(), spans.end());
    return found;
}

// Not a[i][j], [0][1], [a-z][0-9] or two footnotes.
bool isMeantAsReference(std::string_view text, std::string_view label, char before, char after) {
    static const Regex notALabel(R"(\^.*|\w-\w.*|.*[\\=<>|*+$].*)");
    const auto isIndex = [](std::string_view word) { return word.size() < 2 || allOf(word, isDigit); };
    if (isWordChar(before) || contains("[])\\$", before) || contains("[(", after) || isWordChar(after)) return false;
    return !(isIndex(text) && isIndex(label)) && !trimmed(text).empty() &&
           anyOf(label.empty() ? text : label, isWordChar) && !text.starts_with('^') && !notALabel.matchesWhole(label);
}

// In notes, an item often starts with tags: "- [private][alice] budget".
bool isTaggedItem(std::string_view block, size_t open, size_t end) {
    const std::string_view lead = trimmed(block.substr(0, open));
    return lead.size() == 1 && contains("-*+", lead[0]) && charAt(block, end) == ' ' &&
           (isWordChar(charAt(block, end + 1)) || contains("[*", charAt(block, end + 1)));
}

std::optional<std::string_view> labelAfter(std::string_view text, size_t brackets) {
    constexpr size_t longestLabel = 200;
    const std::string_view rest = text.substr(brackets + 2, longestLabel);
    const size_t end = rest.find_first_of("[]\n");
    return charAt(rest, end) == ']' ? std::optional(rest.substr(0, end)) : std::nullopt;
}

} // namespace

std::vector<Span> locateLinks(std::string_view text, const Page& page) {
    StringMap<Span> definitions;
    for (size_t at = findText(text, "]:"); at != npos; at = findText(text, "]:", at + 2)) {
        const Span target = targetAt(text, at + 2);
        definitions.try_emplace(targetAsRead(target.of(text)), target);
    }
    std::vector<Span> spans;
    const Markdown::Link* previous = nullptr;
    WrittenTargets written;
    for (const Markdown::Link& link : page.links) {
        if (previous == nullptr || previous->block.begin != link.block.begin || previous->isHtml != link.isHtml)
            written = targetsWrittenIn(text, link.block, link.isHtml);
        previous = &link;
        if (std::vector<Span>& own = written[link.target]; !own.empty()) {
            spans.push_back(own.back());
            own.pop_back();
        } else if (const auto definition = definitions.find(link.target); definition != definitions.end()) {
            spans.push_back(definition->second);
        } else {
            spans.push_back({link.block.begin, link.block.begin});
        }
    }
    return spans;
}

std::vector<Page::LooseReference> findUndefinedReferences(std::string_view text, const Markdown& markdown) {
    static const Regex definition(R"((?m)^\[[^\]]+\]: *[\w<./#])");
    std::unordered_set<std::string_view> looseLabels;
    for (size_t at = findText(markdown.looseText, "]["); at != npos; at = findText(markdown.looseText, "][", at + 2)) {
        if (const auto label = labelAfter(markdown.looseText, at)) looseLabels.insert(*label);
    }
    const bool hasDefinitions = !looseLabels.empty() && contains(text, "]:") && definition.foundIn(text);
    std::vector<Page::LooseReference> references;
    for (const Span block : markdown.withLooseLabel) {
        const std::string visible = withoutCodeSpans(block.of(text));
        for (size_t at = findText(visible, "]["); at != npos; at = findText(visible, "][", at + 2)) {
            const auto label = labelAfter(visible, at);
            const size_t open = at == 0 ? npos : visible.find_last_of("[]", at - 1);
            if (!label || !looseLabels.contains(*label) || charAt(visible, open) != '[' || visible[at - 1] == '\\')
                continue;
            const std::string_view title = Span{block.begin + open + 1, block.begin + at}.of(text);
            // `[text][]` takes its text as its label, and may have been defined all the same.
            if (label->empty() && contains(text, formatted("[{}]:", title))) continue;
            if (!hasDefinitions && isTaggedItem(visible, open, at + 3 + label->size())) continue;
            if (isMeantAsReference(title, *label, charAt(visible, open - 1), charAt(visible, at + 3 + label->size()))) {
                references.push_back({block.begin + open, std::string(label->empty() ? title : *label)});
            }
        }
    }
    return references;
}

} // namespace repogate
