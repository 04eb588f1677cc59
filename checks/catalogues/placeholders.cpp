#include "checks/catalogues/placeholders.h"

#include "base/format.h"
#include "base/regex.h"

#include <utility>

namespace repogate {
namespace {

struct Placeholder {
    std::string type; // empty when any value will do
    std::string written;
};
// By the argument that each takes, so that positional ones may come in any order.
using Placeholders = std::map<std::string, Placeholder>;

const Regex& printfDirective() {
    static const Regex pattern(
        R"(%(?:%|(?:(\d+)\$|\((\w+)\))?([-+#0' I]*)(\*(?:\d+\$)?|\d*)(?:\.(\*(?:\d+\$)?|\d*))?((?:hh|h|ll|l|q|j|z|t|L)?[a-zA-Z]|<PRI\w+>)))");
    return pattern;
}

const Regex& braceField() {
    static const Regex pattern(R"(\{\{|\}\}|\{(\w*)(?:[.\[!:][^{}]*)?\})");
    return pattern;
}

std::string typeOfConversion(std::string_view conversion) {
    std::string type(conversion);
    if (contains("diouxX", type.back())) type.back() = 'd';
    if (contains("aAeEfFgG", type.back())) type.back() = 'f';
    if (type.back() == 'r') type.back() = 's';
    return type;
}

// Returns false when the text has a directive that printf does not know, as a date format does.
bool addPrintf(std::string_view text, bool isFlagged, Placeholders& found) {
    size_t next = 0;
    bool isPrintf = true;
    printfDirective().forEachMatch(text, [&](const Regex::Groups& groups) {
        // Unless the entry is flagged, "100% done" and "50%ig" are prose.
        const bool isProse =
            !isFlagged && (contains(groups[3], ' ') || isDigit(charAt(text, offsetIn(text, groups[0]) - 1)));
        if (groups[0] == "%%" || isProse || (isFlagged && groups[0] == "%m")) return;
        isPrintf = isPrintf && (isFlagged || contains("diouxXeEfFgGcspr>", groups[6].back()));
        // A position starts a count. In Tcl's %2$*d, the width is argument 2 and the value is argument 3.
        if (!groups[1].empty()) next = static_cast<size_t>(parseInteger(groups[1]).value_or(1)) - 1;
        for (const std::string_view size : {groups[4], groups[5]}) {
            if (size.starts_with('*'))
                found['%' + (size.size() > 1 ? std::string(trimmed(size, "*$")) : std::to_string(++next))] = {"d", "*"};
        }
        const std::string argument = groups[2].empty() ? std::to_string(++next) : std::string(groups[2]);
        found['%' + argument] = {typeOfConversion(groups[6]), std::string(groups[0])};
    });
    return isPrintf;
}

void addBraces(std::string_view text, Placeholders& found) {
    size_t next = 0;
    braceField().forEachMatch(text, [&](const Regex::Groups& groups) {
        if (groups[1].data() != nullptr)
            found['{' + (groups[1].empty() ? std::to_string(next++) : std::string(groups[1]))] = {
                "", std::string(groups[0])};
    });
}

bool isCount(const Placeholders::value_type& placeholder, const Placeholders& all) {
    const auto isNumber = [](const Placeholders::value_type& other) {
        return other.second.type.ends_with('d') || other.second.type.ends_with('>');
    };
    const bool isPlainString = placeholder.second.type == "s" && isDigit(placeholder.first[1]) && all.size() > 1;
    return isNumber(placeholder) || (!anyOf(all, isNumber) && !isPlainString);
}

std::optional<std::string> difference(const Placeholders& original, const Placeholders& translated, bool mayOmitCount) {
    for (const auto& [argument, placeholder] : translated) {
        const auto wanted = original.find(argument);
        if (wanted == original.end()) return formatted("has {}, which the original lacks", placeholder.written);
        if (wanted->second.type != placeholder.type)
            return formatted("has {} where the original has {}", placeholder.written, wanted->second.written);
    }
    for (const auto& placeholder : original) {
        if (translated.contains(placeholder.first) ||
            (isCount(placeholder, original) && std::exchange(mayOmitCount, false)))
            continue;
        return formatted("lacks {}", placeholder.second.written);
    }
    return std::nullopt;
}

bool isPrintfFlag(std::string_view flag) {
    return flag.ends_with("-format") && !anyOf(Views{"brace", "qt", "kde", "sharp", "c++", "sh-", "java-f"},
                                               [&](std::string_view other) { return contains(flag, other); });
}

} // namespace

std::optional<std::string> placeholderMismatch(const PoEntry& entry, size_t form) {
    const std::string& translation = entry.translations[form];
    const std::string& original = entry.plural ? *entry.plural : entry.id;
    if (!anyOf(Views{translation, original},
               [](std::string_view text) { return contains(text, '%') || contains(text, '{'); }))
        return std::nullopt;
    const bool isFlagged =
        anyOf(entry.flags, [&](std::string_view flag) { return isPrintfFlag(flag) && !flag.starts_with("no-"); });
    const bool isDenied = !isFlagged && anyOf(entry.flags, isPrintfFlag);

    const auto compareWith = [&](const std::string& source) {
        Placeholders wanted;
        Placeholders given;
        if (isDenied || !addPrintf(source, isFlagged, wanted)) {
            wanted.clear();
        } else {
            addPrintf(translation, isFlagged, given);
        }
        // In a printf format, braces are plain text.
        if (!isFlagged || isAmong("python-brace-format", entry.flags)) {
            addBraces(source, wanted);
            addBraces(translation, given);
        }
        return difference(wanted, given, entry.plural.has_value());
    };
    auto mismatch = compareWith(original);
    return mismatch && entry.plural && form == 0 && !compareWith(entry.id) ? std::nullopt : mismatch;
}

bool hasWords(std::string_view text) {
    size_t letters = countOf(text, [](char c) { return isAlpha(c) || !isAscii(c); });
    for (const Regex* placeholder : {&printfDirective(), &braceField()}) {
        placeholder->forEachMatch(
            text, [&](const Regex::Groups& groups) { letters -= std::min(letters, countOf(groups[0], isAlpha)); });
    }
    return letters > 0;
}

} // namespace repogate
