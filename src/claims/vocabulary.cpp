#include "claims/vocabulary.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"
#include "scan/lexer.h"

namespace repogate {
namespace {

const Node& vocabulary() {
    static const Node root = catalogue("vocabulary.yaml");
    return root;
}

struct StatusText {
    std::string words; // lower case, with single spaces
    Strings symbols;
};

StatusText splitStatus(std::string_view text) {
    StatusText status;
    const std::string lower = unicodeLowered(text);
    for (size_t at = 0; at < lower.size();) {
        const size_t start = at;
        const char32_t c = nextCharacter(lower, at);
        const std::string_view bytes = Span{start, at}.of(lower);
        const bool isVariationSelector = c >= 0xFE00 && c <= 0xFE0F;
        if (c < 0x80 ? isAlnum(bytes[0]) || contains("/'[]", bytes[0]) : isWordCharacter(c) && !isVariationSelector) {
            status.words += bytes;
            continue;
        }
        if (c >= 0x2190 && !isVariationSelector) status.symbols.emplace_back(bytes);
        if (!status.words.empty() && status.words.back() != ' ') status.words += ' ';
    }
    if (status.words.ends_with(' ')) status.words.pop_back();
    return status;
}

} // namespace

StatusReader::StatusReader(const std::optional<StatusWords>& words) {
    const Node& defaults = vocabulary()["statuses"];
    const StatusWords lists =
        words ? *words : StatusWords{defaults["claimed"].texts(), defaults["open"].texts(), defaults["absent"].texts()};
    for (const auto& [list, standing] :
         {std::pair(&lists.claimed, Standing::Claimed), std::pair(&lists.open, Standing::Open),
          std::pair(&lists.absent, Standing::Absent)}) {
        for (const std::string& word : *list) {
            const StatusText status = splitStatus(word);
            standingOf_.emplace(!status.words.empty()     ? status.words
                                : !status.symbols.empty() ? status.symbols[0]
                                                          : word,
                                standing);
        }
    }
}

// The longest run of leading words that is in the vocabulary.
std::optional<Standing> StatusReader::readWords(std::string_view words) const {
    constexpr size_t longestPhrase = 80;
    for (std::string_view start = words.substr(0, longestPhrase); !start.empty();) {
        if (const auto found = standingOf_.find(start); found != standingOf_.end()) return found->second;
        const size_t gap = start.find_last_of(" /");
        start = start.substr(0, gap == npos ? 0 : gap);
    }
    return std::nullopt;
}

Standing StatusReader::read(std::string_view text) const {
    if (const auto exact = standingOf_.find(text); exact != standingOf_.end()) return exact->second;
    const StatusText status = splitStatus(text);
    if (const auto standing = readWords(status.words)) return *standing;
    if (status.words.starts_with("not ") && readWords(std::string_view(status.words).substr(4)) == Standing::Claimed)
        return Standing::Open;
    for (const std::string& symbol : status.symbols) {
        if (const auto found = standingOf_.find(symbol); found != standingOf_.end()) return found->second;
    }
    return status.words.empty() && status.symbols.empty() ? Standing::Blank : Standing::Unknown;
}

bool StatusReader::isStatusLike(std::string_view text) const {
    constexpr size_t longestStatus = 40;
    const size_t firstWord = std::min(text.find(' '), text.size());
    // `verified_test.cpp` and `Pass.Works` are not statuses.
    const bool isName = text.substr(0, firstWord - std::min<size_t>(firstWord, 1)).find_first_of(".:") != npos ||
                        countOf(text, [](char c) { return c == '_'; }) > 1;
    return text.size() <= longestStatus && !isName && read(text) <= Standing::Absent;
}

Views StatusReader::words() const {
    Views list;
    for (const auto& [word, standing] : standingOf_) list.emplace_back(word);
    return list;
}

bool isPlaceholder(std::string_view text) {
    static const Strings placeholders = vocabulary()["placeholders"].texts();
    constexpr size_t longestPlaceholder = 120;
    if (text.size() > longestPlaceholder) return false;
    // A reason may follow in brackets.
    const size_t reason = text.ends_with(')') ? text.find(" (") : npos;
    if (reason == npos && text.size() > 20) return false;
    const std::string words = splitStatus(text.substr(0, reason)).words;
    return words.empty() ? reason == npos || isPlaceholder(text.substr(reason + 2)) || text.find('`') == npos
                         : isAmong(words, placeholders);
}

Role roleOfHeader(std::string_view header) {
    static const auto patterns = [] {
        const Views names{"other", "id", "status", "tests", "code", "notes", "maybe-tests"};
        std::vector<std::pair<Role, Regex>> loaded;
        for (const Node& entry : vocabulary()["headers"].items) {
            loaded.emplace_back(
                static_cast<Role>(std::find(names.begin(), names.end(), entry.items[0].text) - names.begin()),
                Regex(entry.items[1].text));
        }
        return loaded;
    }();
    std::string words;
    for (size_t i = 0; i < header.size(); ++i) {
        if (i > 0 && isUpper(header[i]) && isLower(header[i - 1])) words += ' ';
        words += contains("_-", header[i]) ? ' ' : toLower(header[i]);
    }
    // The commonest headers need no regex compiled.
    if (words == "id") return Role::Id;
    if (words == "status") return Role::Status;
    if (words == "tests") return Role::Tests;
    for (const auto& [role, pattern] : patterns) {
        if (pattern.foundIn(trimmed(words, " :*"))) return role;
    }
    return Role::Unsaid;
}

bool isShellCommand(std::string_view text) {
    static const Strings commands = vocabulary()["commands"].texts();
    const size_t space = text.find(' ');
    return space != npos && (isAmong(text.substr(0, space), commands) || text.starts_with("./") ||
                             text.starts_with("$ ") || contains(text, " --"));
}

bool hasFileExtension(std::string_view path) {
    static const Strings extensions = vocabulary()["extensions"].texts();
    return !extensionOf(path).empty() && (languageOf(path) != nullptr || isAmong(extensionOf(path), extensions));
}

bool isTestFolderName(std::string_view name) {
    static const Strings names = catalogue("folders.yaml")["tests"].texts();
    return anyOf(names, [&](const std::string& known) { return equalIgnoringCase(known, name); });
}

bool hasMatrixName(std::string_view path) {
    static const Strings words = vocabulary()["matrix-names"].texts();
    const std::string name =
        lowered(formatted("{}/{}", baseName(folderOf(path)) == "matrices" ? "matrices" : "", stemOf(path)));
    return anyOf(words, [&](const std::string& word) { return contains(name, word); });
}

bool hasRecordName(std::string_view path) {
    static const Strings names = vocabulary()["record-names"].texts();
    const std::string stem = lowered(stemOf(path));
    // The name of a matrix outweighs other words beside it, but not its folder.
    const std::string words =
        splitStatus(
            formatted("{} {}", replaced(std::string(folderOf(path)), "/", " "),
                      contains(stem, "matrix") && !contains(stem, "schema") && !contains(stem, "template") ? "" : stem))
            .words;
    return anyOf(splitWords(words), [&](std::string_view word) { return isAmong(word, names); });
}

} // namespace repogate
