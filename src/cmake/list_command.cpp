#include "cmake/interpreter.h"

#include <functional>

namespace repogate::cmake {
namespace {

// Negative indexes count from the end. `extra` lets the index be one past it.
std::optional<size_t> indexIn(const Strings& items, std::string_view written, size_t extra = 0) {
    const auto given = parseInteger(written);
    const auto size = static_cast<int64_t>(items.size());
    if (!given || *given < -size || *given >= size + static_cast<int64_t>(extra)) return std::nullopt;
    return static_cast<size_t>(*given < 0 ? *given + size : *given);
}

std::string getItems(const Strings& items, const Call& call) {
    Strings chosen;
    for (size_t i = 2; i + 1 < call.size(); ++i) {
        const auto index = indexIn(items, call[i]);
        chosen.push_back(index ? items[*index] : unknownValue());
    }
    return joined(chosen, ";");
}

std::string sublist(const Strings& items, const Call& call) {
    const auto first = indexIn(items, call[2], 1);
    const auto length = parseInteger(call[3]);
    if (!first || !length) return unknownValue();
    return joined(std::span(items).subspan(*first, std::min(static_cast<size_t>(*length), items.size() - *first)), ";");
}

// The operations that read the list and set their last argument.
std::optional<std::string> query(const Strings& items, const Call& call) {
    const std::string& operation = call[0];
    const bool isKnown = !anyOf(items, isUnknown);
    if (operation == "LENGTH") return isKnown ? std::to_string(items.size()) : unknownValue();
    if (operation == "GET") return getItems(items, call);
    if (operation == "JOIN") return joined(items, call[2]);
    if (operation == "SUBLIST") return sublist(items, call);
    if (operation != "FIND") return std::nullopt;
    const auto found = std::find(items.begin(), items.end(), call[2]);
    return found != items.end() ? std::to_string(found - items.begin()) : isKnown ? "-1" : unknownValue();
}

// By way of string(), so that each action is written once.
std::string transformed(Interpreter& cmake, const std::string& item, const Call& call) {
    const std::string& action = call[2];
    if (action == "APPEND") return item + call[3];
    if (action == "PREPEND") return call[3] + item;
    const std::string scratch = "repogate item";
    Call inner{action == "REPLACE" ? Strings{"REGEX", "REPLACE", call[3], call[4], scratch, item}
                                   : Strings{action, item, scratch},
               {}};
    cmake.invoke("_string", inner);
    return cmake.valueOf(scratch);
}

void transform(Interpreter& cmake, Strings& items, const Call& call) {
    const size_t selectorAt = call[2] == "REPLACE" ? 5 : call[2] == "APPEND" || call[2] == "PREPEND" ? 4 : 3;
    const KeywordArguments selector =
        parseKeywords(call.from(selectorAt), {}, {"REGEX", "OUTPUT_VARIABLE"}, {"AT", "FOR"});
    Strings range = selector.list("FOR");
    range.resize(3, "1");
    const auto isSelected = [&](size_t i) {
        if (selector.has("AT"))
            return anyOf(selector.list("AT"), [&](const std::string& index) { return indexIn(items, index) == i; });
        if (selector.has("FOR")) {
            const size_t first = indexIn(items, range[0]).value_or(0);
            const auto step = static_cast<size_t>(std::max<int64_t>(1, parseInteger(range[2]).value_or(1)));
            return i >= first && i <= indexIn(items, range[1]).value_or(0) && (i - first) % step == 0;
        }
        const Regex* regex = selector.has("REGEX") ? cmake.regex(selector.one("REGEX")) : nullptr;
        return regex == nullptr || regex->foundIn(items[i]);
    };
    for (size_t i = 0; i < items.size(); ++i) {
        if (isSelected(i)) items[i] = transformed(cmake, items[i], call);
        cmake.charge(items[i].size());
        cmake.noteSource(items[i]);
    }
}

void pop(Interpreter& cmake, Strings& items, const Call& call) {
    if (call[0] == "POP_FRONT") std::reverse(items.begin(), items.end());
    for (size_t i = 2; i < std::max<size_t>(call.size(), 3); ++i) {
        if (i < call.size())
            cmake.variables.set(call[i], items.empty() ? Variable{.isSet = false} : cmake.result(items.back()));
        if (!items.empty()) items.pop_back();
    }
    if (call[0] == "POP_FRONT") std::reverse(items.begin(), items.end());
}

void sortItems(Strings& items, const Call& call) {
    const bool ignoresCase = call.after("CASE") == "INSENSITIVE";
    const bool isDescending = call.after("ORDER") == "DESCENDING";
    std::stable_sort(items.begin(), items.end(), [&](const std::string& a, const std::string& b) {
        const int order = ignoresCase ? lowered(a).compare(lowered(b)) : a.compare(b);
        return isDescending ? order > 0 : order < 0;
    });
}

// Which items an operation takes out, if it is of that kind.
std::function<bool(size_t)> removalTest(Interpreter& cmake, const Strings& items, const Call& call) {
    const std::string& operation = call[0];
    if (operation == "REMOVE_ITEM") {
        return [&items, unwanted = StringSet(call.from(2).begin(), call.from(2).end())](size_t i) {
            return unwanted.contains(items[i]);
        };
    }
    if (operation == "REMOVE_AT") {
        return [&](size_t i) {
            return anyOf(call.from(2), [&](const std::string& index) { return indexIn(items, index) == i; });
        };
    }
    if (operation == "REMOVE_DUPLICATES")
        return [&items, seen = StringSet()](size_t i) mutable { return !seen.insert(items[i]).second; };
    if (operation != "FILTER") return {};
    return [&, regex = cmake.regex(call[4])](size_t i) {
        return regex != nullptr && !isUnknown(items[i]) && regex->foundIn(items[i]) == (call[2] == "EXCLUDE");
    };
}

void listCommand(Interpreter& cmake, const Call& call) {
    const std::string& operation = call[0];
    if (operation == "APPEND") {
        if (call.size() > 2) cmake.appendTo(call[1], ";", joined(call.from(2), ";"));
        return;
    }
    const bool wasSet = cmake.find(call[1]) != nullptr;
    if (operation == "PREPEND") {
        const std::string rest = cmake.valueOf(call[1]);
        if (call.size() > 2) cmake.assign(call[1], joined(call.from(2), ";") + (rest.empty() ? "" : ";") + rest);
        return;
    }
    Strings items = cmake.split(cmake.valueOf(call[1]), true);
    if (auto answer = query(items, call)) return cmake.assign(call.last(), std::move(*answer));

    if (const auto isRemoved = removalTest(cmake, items, call)) {
        Strings kept;
        for (size_t i = 0; i < items.size(); ++i) {
            if (cmake.isSupposing() || !isRemoved(i)) kept.push_back(items[i]);
        }
        items = std::move(kept);
    }
    if (operation == "INSERT") {
        const auto added = call.from(3);
        const size_t index = indexIn(items, call[2], 1).value_or(0);
        items.insert(items.begin() + static_cast<ptrdiff_t>(index), added.begin(), added.end());
    }
    if (operation == "POP_BACK" || operation == "POP_FRONT") pop(cmake, items, call);
    if (operation == "REVERSE") std::reverse(items.begin(), items.end());
    if (operation == "SORT") sortItems(items, call);
    if (operation == "TRANSFORM") transform(cmake, items, call);
    const std::string& output = operation == "TRANSFORM" && call.has("OUTPUT_VARIABLE") ? call.last() : call[1];
    if (wasSet || !items.empty() || operation == "TRANSFORM") cmake.assign(output, joined(items, ";"));
}

} // namespace

void addListCommand(Builtins& builtins) { builtins["list"] = listCommand; }

} // namespace repogate::cmake
