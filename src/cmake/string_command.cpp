#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

void appendReplacement(std::string& result, std::string_view replacement, const Regex::Groups& groups) {
    for (size_t at = 0; at < replacement.size(); ++at) {
        const char next = charAt(replacement, at + 1);
        if (replacement[at] != '\\') {
            result += replacement[at];
        } else if (++at, isDigit(next)) {
            if (const auto group = static_cast<size_t>(next - '0'); group < groups.size()) result += groups[group];
        } else {
            result += next == 'n' ? '\n' : next;
        }
    }
}

void regexOperation(Interpreter& cmake, const Call& call) {
    const bool replaces = call[1] == "REPLACE";
    const std::string& output = call[replaces ? 4 : 3];
    const std::string input = joined(call.from(replaces ? 5 : 4), "");
    const Regex* regex = isUnknown(call[2]) || isUnknown(input) ? nullptr : cmake.regex(call[2]);
    if (regex == nullptr) {
        cmake.storeMatch(Regex::Groups(10, {&unknownMark, 1}));
        return cmake.assign(output, unknownValue());
    }
    // Each search starts afresh on what is left, so `^` matches again, as it does before CMake 4.1.
    std::string result;
    std::string_view rest = input;
    Regex::Groups groups;
    for (bool isFirst = true; regex->search(rest, 0, groups); isFirst = false) {
        if (replaces) {
            appendReplacement(result.append(rest.substr(0, offsetIn(rest, groups[0]))), call[3], groups);
        } else {
            result.append(isFirst ? "" : ";").append(groups[0]);
        }
        if (result.size() > limits::cmakeValueBytes) break;
        rest.remove_prefix(offsetIn(rest, groups[0]) + groups[0].size());
        if (groups[0].empty() || call[1] == "MATCH") break;
    }
    cmake.storeMatch(groups);
    if (replaces) result += rest;
    cmake.charge(result.size());
    cmake.assign(output, std::move(result));
}

std::string configured(Interpreter& cmake, std::string_view text) {
    static const Regex reference(R"(@([\w./+-]+)@|\$\{([\w./+-]+)\})");
    std::string result;
    size_t done = 0;
    reference.forEachMatch(text, [&](const Regex::Groups& groups) {
        result.append(Span{done, offsetIn(text, groups[0])}.of(text))
            .append(cmake.valueOf(groups[groups[1].empty() ? 2 : 1]));
        done = offsetIn(text, groups[0]) + groups[0].size();
    });
    return result.append(text.substr(done));
}

std::string identifierFrom(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return !isAlnum(c) && c != unknownMark; }, '_');
    return isDigit(charAt(text, 0)) ? '_' + text : text;
}

std::string substring(const Call& call) {
    const auto first = parseInteger(call[2]);
    const auto length = parseInteger(call[3]);
    if (!first || !length || static_cast<size_t>(*first) > call[1].size()) return unknownValue();
    return call[1].substr(static_cast<size_t>(*first), static_cast<size_t>(*length));
}

std::string repeated(Interpreter& cmake, const Call& call) {
    const auto count = parseInteger(call[2]);
    if (!count || *count < 0) return unknownValue();
    const size_t times = call[1].empty() ? 0 : std::min(static_cast<size_t>(*count), limits::cmakeValueBytes + 1);
    cmake.charge(times * call[1].size());
    std::string result;
    for (size_t i = 0; i < times; ++i) result += call[1];
    return result;
}

std::string compared(const Call& call) {
    const int order = call[2].compare(call[3]);
    const std::string& relation = call[1];
    const bool holds = relation == "NOTEQUAL" ? order != 0
                       : order == 0           ? relation.ends_with("EQUAL")
                                              : relation.starts_with(order < 0 ? "LESS" : "GREATER");
    return holds ? "1" : "0";
}

// The operations whose last argument is their output.
std::string computed(Interpreter& cmake, const Call& call) {
    const std::string& operation = call[0];
    if (operation == "TOLOWER") return lowered(call[1]);
    if (operation == "TOUPPER") return uppered(call[1]);
    if (operation == "STRIP") return std::string(trimmed(call[1]));
    if (operation == "MAKE_C_IDENTIFIER") return identifierFrom(call[1]);
    if (operation == "REPEAT") return repeated(cmake, call);
    if (anyOf(call.words, isUnknown)) return unknownValue();
    if (operation == "LENGTH") return std::to_string(call[1].size());
    if (operation == "SUBSTRING") return substring(call);
    if (operation == "COMPARE") return compared(call);
    if (operation == "GENEX_STRIP" && !contains(call[1], "$<")) return call[1];
    return unknownValue();
}

void replaceOperation(Interpreter& cmake, const Call& call) {
    const std::string input = joined(call.from(4), "");
    if (call[2].size() > call[1].size() && !call[1].empty()) {
        cmake.charge((call[2].size() - call[1].size()) * (input.size() - replaced(input, call[1], "").size()) /
                     call[1].size());
    }
    cmake.assign(call[3], replaced(input, call[1], call[2]));
}

void stringCommand(Interpreter& cmake, const Call& call) {
    const std::string& operation = call[0];
    if (operation == "REGEX") return regexOperation(cmake, call);
    if (operation == "REPLACE") return replaceOperation(cmake, call);
    if (operation == "APPEND") return cmake.appendTo(call[1], "", joined(call.from(2), ""));
    if (operation == "PREPEND") return cmake.assign(call[1], joined(call.from(2), "") + cmake.valueOf(call[1]));
    if (operation == "CONCAT") return cmake.assign(call[1], joined(call.from(2), ""));
    if (operation == "CONFIGURE") return cmake.assign(call[2], configured(cmake, call[1]));
    if (operation == "JOIN") {
        cmake.charge(call[1].size() * call.size());
        return cmake.assign(call[2], joined(call.from(3), call[1]));
    }
    if (operation == "FIND") {
        const size_t at = call[4] == "REVERSE" ? call[1].rfind(call[2]) : findText(call[1], call[2]);
        return cmake.assign(call[3], isUnknown(call[1]) ? unknownValue() : at == npos ? "-1" : std::to_string(at));
    }
    const bool outputIsFirst =
        operation.starts_with("SHA") || isAmong(operation, Views{"MD5", "TIMESTAMP", "UUID", "JSON"});
    cmake.assign(outputIsFirst ? call[1] : call.last(), computed(cmake, call));
}

} // namespace

void addStringCommand(Builtins& builtins) { builtins["string"] = stringCommand; }

} // namespace repogate::cmake
