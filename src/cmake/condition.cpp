// if() and while(). As in CMake, each level of operators is reduced in passes over the words.
#include "cmake/interpreter.h"

#include <cstdlib>

namespace repogate::cmake {
namespace {

struct Operand {
    std::string text;
    bool isQuoted = false;

    [[nodiscard]] bool is(std::string_view keyword) const { return !isQuoted && text == keyword; }
};
using Operands = std::vector<Operand>;

Truth truthFrom(bool value) { return value ? Truth::True : Truth::False; }

Operand operandFrom(Truth truth) {
    return {truth == Truth::Unknown ? unknownValue() : truth == Truth::True ? "1" : "0", true};
}

Truth truthOf(Interpreter& cmake, const Operand& operand) {
    if (isUnknown(operand.text)) return Truth::Unknown;
    if (isTrueConstant(operand.text)) return Truth::True;
    if (isFalseConstant(operand.text)) return Truth::False;
    if (const auto number = parseNumber(operand.text)) return truthFrom(*number != 0);
    const std::string* value = operand.isQuoted ? nullptr : cmake.find(operand.text);
    if (value != nullptr && *value == unknownValue()) return Truth::Unknown;
    return truthFrom(value != nullptr && !isFalseConstant(*value));
}

std::string textOf(Interpreter& cmake, const Operand& operand) {
    return operand.isQuoted || cmake.find(operand.text) == nullptr ? operand.text : cmake.valueOf(operand.text);
}

Truth testPath(Interpreter& cmake, std::string_view test, const std::string& path) {
    if (path.empty()) return Truth::False;
    const auto inProject = cmake.projectPath(path);
    if (!inProject) return Truth::Unknown;
    const Destination::Kind kind = cmake.project.files().resolve(*inProject).kind;
    if (kind == Destination::Kind::Unknowable) return Truth::Unknown;
    return truthFrom(kind != Destination::Kind::Missing && (test == "EXISTS" || kind != Destination::Kind::File));
}

Truth testDefined(Interpreter& cmake, std::string_view name) {
    if (name.starts_with("ENV{")) return Truth::Unknown;
    if (name.starts_with("CACHE{"))
        return truthFrom(cmake.variables.findCached(trimmed(name.substr(5), "{}")) != nullptr);
    return truthFrom(cmake.find(name) != nullptr);
}

std::optional<Truth> testUnary(Interpreter& cmake, const Operand& test, const std::string& text) {
    static const Views tests{"EXISTS", "IS_DIRECTORY", "DEFINED",     "COMMAND",   "TARGET",
                             "TEST",   "POLICY",       "IS_ABSOLUTE", "IS_SYMLINK"};
    if (test.isQuoted || !isAmong(test.text, tests)) return std::nullopt;
    if (isUnknown(text)) return Truth::Unknown;
    if (test.is("EXISTS") || test.is("IS_DIRECTORY")) return testPath(cmake, test.text, text);
    if (test.is("DEFINED")) return testDefined(cmake, text);
    if (test.is("COMMAND")) return truthFrom(cmake.hasCommand(lowered(text)));
    if (test.is("TEST")) return truthFrom(cmake.testsByName.contains(text));
    if (test.is("IS_ABSOLUTE")) return truthFrom(text.starts_with('/'));
    if (!test.is("TARGET")) return truthFrom(test.is("POLICY"));
    return truthFrom(cmake.findTarget(text) != nullptr ||
                     cmake.foundPackages.contains(lowered(text.substr(0, text.find("::")))));
}

int compareVersions(std::string_view a, std::string_view b) {
    const auto take = [](std::string_view& version) {
        version.remove_prefix(skipSpace(version, 0));
        const size_t digits = std::min(version.find_first_not_of("0123456789"), version.size());
        const int64_t number = parseInteger(version.substr(0, digits)).value_or(0);
        version.remove_prefix(charAt(version, digits) == '.' ? digits + 1 : digits);
        return number;
    };
    while (isDigit(charAt(a, 0)) || isDigit(charAt(b, 0))) {
        const int64_t left = take(a);
        const int64_t right = take(b);
        if (left != right) return left < right ? -1 : 1;
    }
    return 0;
}

// Nothing when either does not start with a number.
std::optional<int> compareNumbers(const std::string& a, const std::string& b) {
    char* endOfA = nullptr;
    char* endOfB = nullptr;
    const double left = std::strtod(a.c_str(), &endOfA);
    const double right = std::strtod(b.c_str(), &endOfB);
    if (endOfA == a.c_str() || endOfB == b.c_str()) return std::nullopt;
    return left < right ? -1 : left > right ? 1 : 0;
}

Truth testMatch(Interpreter& cmake, const std::string& text, const std::string& pattern) {
    const Regex* regex = isUnknown(text) || isUnknown(pattern) ? nullptr : cmake.regex(pattern);
    if (regex == nullptr) return Truth::Unknown;
    Regex::Groups groups;
    const bool matches = regex->search(text, 0, groups);
    cmake.storeMatch(groups);
    return truthFrom(matches);
}

std::optional<Truth> testBinary(Interpreter& cmake, const Operand& left, const Operand& test, const Operand& right) {
    if (test.is("MATCHES")) return testMatch(cmake, textOf(cmake, left), right.text);
    if (test.is("IS_NEWER_THAN")) return Truth::Unknown;
    if (test.is("IN_LIST")) {
        const std::string item = textOf(cmake, left);
        const std::string list = cmake.valueOf(right.text);
        if (!isUnknown(item) && isAmong(item, cmake.split(list, true))) return Truth::True;
        if (item.empty() && list.empty()) return truthFrom(cmake.find(right.text) != nullptr);
        return isUnknown(item) || isUnknown(list) ? Truth::Unknown : Truth::False;
    }
    std::string_view relation = test.text;
    const bool isText = relation.starts_with("STR") || relation.starts_with("PATH_");
    const bool isVersion = relation.starts_with("VERSION_");
    relation.remove_prefix(relation.starts_with("STR") ? 3 : isText ? 5 : isVersion ? 8 : 0);
    static const Views relations{"EQUAL", "LESS", "GREATER", "LESS_EQUAL", "GREATER_EQUAL"};
    if (test.isQuoted || !isAmong(relation, relations)) return std::nullopt;
    const std::string a = textOf(cmake, left);
    const std::string b = textOf(cmake, right);
    if (isUnknown(a) || isUnknown(b)) return Truth::Unknown;
    const auto order = isText ? a.compare(b) : isVersion ? compareVersions(a, b) : compareNumbers(a, b);
    return truthFrom(
        order && (*order == 0 ? relation.ends_with("EQUAL") : relation.starts_with(*order < 0 ? "LESS" : "GREATER")));
}

std::optional<Truth> testLogic(Interpreter& cmake, const Operand& left, const Operand& test, const Operand& right) {
    if (!test.is("AND") && !test.is("OR")) return std::nullopt;
    const Truth decisive = truthFrom(test.is("OR"));
    const Truth a = truthOf(cmake, left);
    if (a == decisive) return decisive;
    const Truth b = truthOf(cmake, right);
    return b == decisive || b == Truth::Unknown ? b : a;
}

// Replaces each run of `width` operands that `test` accepts, until none is left.
template <typename Test>
void reduce(Operands& operands, size_t width, Test test) {
    for (size_t before = 0; before != operands.size();) {
        before = operands.size();
        size_t kept = 0;
        for (size_t at = 0; at < before; ++kept) {
            const std::optional<Truth> truth = at + width <= before ? test(&operands[at]) : std::nullopt;
            if (truth || kept != at) operands[kept] = truth ? operandFrom(*truth) : std::move(operands[at]);
            at += truth ? width : 1;
        }
        operands.resize(kept);
    }
}

Truth evaluateFlat(Interpreter& cmake, Operands operands) {
    reduce(operands, 2, [&](const Operand* at) { return testUnary(cmake, at[0], at[1].text); });
    reduce(operands, 3, [&](const Operand* at) { return testBinary(cmake, at[0], at[1], at[2]); });
    // An empty value before MATCHES leaves it with one operand.
    reduce(operands, 2,
           [&](const Operand* at) { return at[0].is("MATCHES") ? std::optional(Truth::False) : std::nullopt; });
    reduce(operands, 2, [&](const Operand* at) -> std::optional<Truth> {
        if (!at[0].is("NOT")) return std::nullopt;
        const Truth truth = truthOf(cmake, at[1]);
        return truth == Truth::Unknown ? truth : truthFrom(truth == Truth::False);
    });
    reduce(operands, 3, [&](const Operand* at) { return testLogic(cmake, at[0], at[1], at[2]); });
    return operands.empty() ? Truth::False : operands.size() == 1 ? truthOf(cmake, operands[0]) : Truth::Unknown;
}

} // namespace

Truth evaluateCondition(Interpreter& cmake, const Call& call) {
    std::vector<Operands> groups(1);
    for (size_t i = 0; i < call.size(); ++i) {
        Operand operand{call[i], call.isQuoted[i]};
        if (operand.is("(")) {
            groups.emplace_back();
        } else if (operand.is(")") && groups.size() > 1) {
            const Truth truth = evaluateFlat(cmake, std::move(groups.back()));
            groups.pop_back();
            groups.back().push_back(operandFrom(truth));
        } else {
            groups.back().push_back(std::move(operand));
        }
    }
    return evaluateFlat(cmake, std::move(groups.back()));
}

} // namespace repogate::cmake
