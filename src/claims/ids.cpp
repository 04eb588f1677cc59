#include "claims/ids.h"

namespace repogate {
namespace {

bool isRunCharacter(char c) { return isAlnum(c) || !isAscii(c); }

// Between a letter and a digit, and where camelCase starts a word.
bool startsRun(std::string_view text, size_t at) {
    const char before = charAt(text, at - 1);
    const char here = charAt(text, at);
    return !isRunCharacter(before) || !isRunCharacter(here) || isDigit(before) != isDigit(here) ||
           (isLower(before) && isUpper(here));
}

size_t runEnd(std::string_view text, size_t at) {
    for (++at; at < text.size() && !startsRun(text, at);) ++at;
    return at;
}

// The start of the next run, or npos if more than a separator comes first. Prose such as "a 1" is not an ID.
size_t nextRun(std::string_view text, size_t at, size_t idStart) {
    const bool allowsSpace = isUpper(text[idStart]) && at > idStart + 1;
    for (const size_t limit = at + 2;
         at < limit && (contains("-_.", charAt(text, at)) || (allowsSpace && charAt(text, at) == ' '));)
        ++at;
    return isRunCharacter(charAt(text, at)) ? at : npos;
}

// REQ-1 is not in REQ-1.2.
bool goesOn(std::string_view text, size_t end) {
    return isDigit(text[end - 1]) && charAt(text, end) == '.' && isDigit(charAt(text, end + 1));
}

std::vector<Span> runsOf(std::string_view id) {
    std::vector<Span> runs;
    for (size_t at = 0; at < id.size();) {
        const size_t end = runEnd(id, at);
        if (isRunCharacter(id[at])) runs.push_back({at, end});
        at = end;
    }
    return runs;
}

} // namespace

bool isIdShaped(std::string_view text) {
    constexpr size_t longestId = 64;
    const auto fits = [](char c) { return isWordChar(c) || c == '-' || c == '.'; };
    if (text.size() < 2 || text.size() > longestId || !allOf(text, fits) || !isRunCharacter(text.back()) ||
        !anyOf(text, isDigit))
        return false;
    // In lower case it takes a dash to tell an ID from a name such as `sha256` or `test_1`.
    const size_t firstEnd = runEnd(text, 0);
    if (isUpper(text[0])) return !anyOf(text.substr(0, firstEnd), isLower) || charAt(text, firstEnd) == '-';
    return (isLower(text[0]) || !isAscii(text[0])) && charAt(text, firstEnd) == '-' && isDigit(text.back());
}

uint32_t IdIndex::child(uint32_t node, char letter) const {
    uint32_t next = trie_[node].firstChild;
    while (next != 0 && trie_[next].letter != letter) next = trie_[next].nextSibling;
    return next;
}

IdIndex::Key IdIndex::add(std::string_view id, const std::optional<Regex>& familyPattern) {
    const std::vector<Span> runs = runsOf(id);
    if (runs.size() < 2 || isDigit(id[runs[0].begin])) return noKey;
    uint32_t node = 0;
    const auto descend = [&](char letter) {
        uint32_t next = child(node, letter);
        if (next == 0) {
            next = static_cast<uint32_t>(trie_.size());
            trie_.push_back({letter, 0, trie_[node].firstChild});
            trie_[node].firstChild = next;
        }
        node = next;
    };
    for (const Span run : runs) {
        if (isDigit(id[run.begin]) && isDigit(trie_[node].letter)) descend('.');
        for (const char c : run.of(id)) descend(toLower(c));
    }
    firstLetters_.set(static_cast<unsigned char>(toLower(id[runs[0].begin])));
    if (trie_[node].key == noKey) {
        trie_[node].key = static_cast<Key>(spellings_.size());
        spellings_.emplace_back(id);
        // A letter and a number, as in M2, is too common a shape to make a family.
        const bool isDistinct = runs.size() > 2 || runs[1].begin > 1;
        if (anyOf(id, isDigit) && (isDistinct || familyPattern) && (!familyPattern || familyPattern->matchesWhole(id)))
            addToFamily(id, familyPattern);
    }
    return trie_[node].key;
}

void IdIndex::addToFamily(std::string_view id, const std::optional<Regex>& pattern) {
    const std::vector<Span> runs = runsOf(id);
    std::vector<Family>& families = familiesByFirstRun_[lowered(runs[0].of(id))];
    const auto hasThisShape = [&](const Family& family) {
        return std::equal(
            runs.begin(), runs.end(), family.slots.begin(), family.slots.end(),
            [&](Span run, const Family::Slot& slot) { return isDigit(id[run.begin]) == isDigit(slot.example[0]); });
    };
    const auto found = std::find_if(families.begin(), families.end(), hasThisShape);
    Family& family = found != families.end()
                         ? *found
                         : families.emplace_back(Family{std::vector<Family::Slot>(runs.size()), pattern});
    for (size_t i = 0; i < runs.size(); ++i) {
        Family::Slot& slot = family.slots[i];
        const std::string_view run = runs[i].of(id);
        if (slot.example.empty()) {
            slot.example = run;
            slot.separator = Span{i == 0 ? runs[0].begin : runs[i - 1].end, runs[i].begin}.of(id);
        }
        if (!isDigit(run[0]) || slot.seen.size() < 2) slot.seen.insert(lowered(run));
        slot.widest = std::max(slot.widest, run.size());
        slot.isPadded = slot.isPadded || (run.size() > 1 && run[0] == '0');
    }
}

IdIndex::Hit IdIndex::longestKnown(std::string_view text, size_t start) const {
    Hit hit{.span = {start, start}};
    uint32_t node = 0;
    for (size_t at = start; at != npos;) {
        if (isDigit(text[at]) && isDigit(trie_[node].letter) && (node = child(node, '.')) == 0) return hit;
        do {
            if ((node = child(node, toLower(text[at]))) == 0) return hit;
        } while (!startsRun(text, ++at));
        if (trie_[node].key != noKey && !goesOn(text, at)) hit = {trie_[node].key, {start, at}};
        at = nextRun(text, at, start);
    }
    return hit;
}

bool IdIndex::Family::admits(size_t index, std::string_view run, bool isSpeltAlike) const {
    const Slot& slot = slots[index];
    if (isDigit(run[0]) != isDigit(slot.example[0])) return false;
    const bool isLast = index + 1 == slots.size();
    if (!isDigit(run[0])) {
        return slot.seen.contains(lowered(run)) ||
               (!isLast && !anyOf(run, isLower) && (pattern || slot.seen.size() > 1));
    }
    if (pattern) return true;
    // As the 23 of SACM23-IO-001.
    if (!isLast && slot.separator.empty() && slot.seen.size() == 1) return slot.seen.contains(run);
    return slot.isPadded ? run.size() == slot.widest : isSpeltAlike || run.size() <= slot.widest + 1;
}

IdIndex::Hit IdIndex::Family::matchAt(std::string_view text, size_t start) const {
    Hit hit{.span = {start, start}};
    const bool isSameCase = text.substr(start).starts_with(slots[0].example);
    size_t end = start;
    for (size_t i = 0; i < slots.size(); ++i) {
        const size_t at = i == 0 ? start : nextRun(text, end, start);
        if (at == npos) return {};
        const bool isSpeltAlike = isSameCase && (at == end) == slots[i].separator.empty();
        // One letter and a number is too often something else: f32, x_1.
        if ((slots[0].example.size() == 1 && i == 1 && at == end && !isSpeltAlike) || (at > end && text[end] == ' '))
            return {};
        end = runEnd(text, at);
        const std::string_view run = Span{at, end}.of(text);
        if (!admits(i, run, isSpeltAlike)) return {};
        hit.unknown.append(slots[i].separator)
            .append(anyOf(slots[i].example, isLower) ? (i == 0 ? slots[0].example : lowered(run)) : uppered(run));
    }
    if (goesOn(text, end) || (pattern && !pattern->matchesWhole(hit.unknown))) return {};
    hit.span.end = end;
    return hit;
}

void IdIndex::findIn(std::string_view text, std::vector<Hit>& hits) const {
    for (size_t at = 0; at < text.size(); ++at) {
        if (!firstLetters_[static_cast<unsigned char>(toLower(text[at]))] || !startsRun(text, at)) continue;
        Hit best = longestKnown(text, at);
        // A known ID is the answer unless a number follows it, which could make it another.
        const size_t next = best.key == noKey ? npos : nextRun(text, best.span.end, at);
        if (best.key == noKey || isDigit(charAt(text, next))) {
            const auto families = familiesByFirstRun_.find(lowered(Span{at, runEnd(text, at)}.of(text)));
            for (size_t i = 0; families != familiesByFirstRun_.end() && i < families->second.size(); ++i) {
                Hit other = families->second[i].matchAt(text, at);
                if (other.span.end > best.span.end) best = std::move(other);
            }
        }
        if (best.span.size() == 0) continue;
        at = best.span.end - 1;
        hits.push_back(std::move(best));
    }
}

std::vector<IdIndex::Hit> IdIndex::findIn(std::string_view text) const {
    std::vector<Hit> hits;
    findIn(text, hits);
    return hits;
}

} // namespace repogate
