#include "catalogue/catalogue.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

void store(Interpreter& cmake, const std::string& name, Variable variable, bool inParent) {
    // What is only supposed may add to what is known, but not take it away.
    if (cmake.isSupposing() && variable.value.empty()) return;
    cmake.charge(variable.value.size());
    if (inParent) {
        cmake.variables.setInParent(name, std::move(variable));
    } else {
        cmake.variables.set(name, std::move(variable));
    }
}

void setCommand(Interpreter& cmake, const Call& call) {
    const bool inParent = call.size() > 1 && call.last() == "PARENT_SCOPE";
    const size_t forced = call.size() > 4 && call.last() == "FORCE" ? 1 : 0;
    const size_t cacheAt = call.size() - 3 - forced;
    const bool isCached = call.size() > 3 && call[cacheAt] == "CACHE";
    const auto values = call.from(1).first(isCached ? cacheAt - std::min<size_t>(cacheAt, 1)
                                                    : call.from(1).size() - (inParent ? 1 : 0));
    Variable variable = cmake.result(joined(values, ";"));
    if (!isCached) {
        variable.isSet = !values.empty();
        store(cmake, call[0], std::move(variable), inParent);
    } else if (forced != 0 || call[cacheAt + 1] == "INTERNAL" || cmake.variables.findCached(call[0]) == nullptr) {
        cmake.variables.setCached(call[0], std::move(variable));
    }
}

void unsetCommand(Interpreter& cmake, const Call& call) {
    if (call[1] == "CACHE") return cmake.variables.setCached(call[0], {.isSet = false});
    store(cmake, call[0], {.isSet = false}, call[1] == "PARENT_SCOPE");
}

void declareOption(Interpreter& cmake, const std::string& name, const std::string& value) {
    if (cmake.variables.find(name) != nullptr) return;
    cmake.variables.setCached(name, cmake.result(value.empty() ? "OFF" : value));
    static const Regex forTests(
        R"((?i)(^|_)(BUILD|ENABLE|WITH)_?(UNIT_?)?TEST(S|ING)?$|(^|_)(UNIT_?)?TEST(S|ING)$|_TEST$)");
    static const Regex againstTests(R"((?i)(^|_)(DISABLE|NO|SKIP|WITHOUT)_)");
    if (isFalseConstant(value) && contains(lowered(name), "test") &&
        (forTests.foundIn(name) || name.ends_with("Tests")) && !againstTests.foundIn(name)) {
        cmake.model.testOptionsOff.push_back(name);
    }
}

void dependentOption(Interpreter& cmake, const Call& call) {
    for (const std::string& requirement : splitList(call[3])) {
        Call condition;
        const std::string spaced = replaced(replaced(replaced(requirement, "(", " ( "), ")", " ) "), "\"", "");
        for (const std::string_view word : splitWords(spaced)) condition.words.emplace_back(word);
        condition.isQuoted.resize(condition.size());
        if (evaluateCondition(cmake, condition) == Truth::False) return cmake.assign(call[0], call[4]);
    }
    declareOption(cmake, call[0], call[2]);
}

void mathCommand(Interpreter& cmake, const Call& call) {
    const auto value = evaluateMath(call[2]);
    if (!value) return cmake.assign(call[1], unknownValue());
    cmake.assign(call[1], call[4] == "HEXADECIMAL" ? formatted("0x{:x}", static_cast<uint64_t>(*value))
                                                   : std::to_string(*value));
}

void parseArgumentsCommand(Interpreter& cmake, const Call& call) {
    const bool fromArgv = call[0] == "PARSE_ARGV";
    const size_t at = fromArgv ? 2 : 0;
    Strings arguments;
    if (fromArgv) {
        for (int64_t i = parseInteger(call[1]).value_or(0); i < parseInteger(cmake.valueOf("ARGC")).value_or(0); ++i) {
            cmake.charge(sizeof(std::string));
            arguments.push_back(cmake.valueOf(formatted("ARGV{}", i)));
        }
    } else {
        for (const std::string& word : call.from(4)) append(arguments, cmake.split(word));
    }
    const Strings flags = splitList(call[at + 1]);
    const Strings single = splitList(call[at + 2]);
    const Strings multiple = splitList(call[at + 3]);
    const KeywordArguments parsed = parseKeywords(arguments, flags, single, multiple);

    const auto give = [&](std::string_view name, Strings values, bool isList) {
        for (std::string& value : values) value = fromArgv && isList ? replaced(value, ";", "\\;") : value;
        Variable variable = cmake.result(joined(values, ";"));
        variable.isSet = isList ? !values.empty() : !variable.value.empty();
        cmake.variables.set(formatted("{}_{}", call[at], name), std::move(variable));
    };
    for (const std::string& flag : flags) give(flag, {parsed.has(flag) ? "TRUE" : "FALSE"}, false);
    for (const std::string& keyword : single) give(keyword, {parsed.one(keyword)}, false);
    for (const std::string& keyword : multiple) give(keyword, parsed.list(keyword), true);
    give("UNPARSED_ARGUMENTS", parsed.unparsed, true);
    give("KEYWORDS_MISSING_VALUES", parsed.missingValues, true);
}

void separateArguments(Interpreter& cmake, const Call& call) {
    const std::string text = call.size() > 1 ? call.last() : cmake.valueOf(call[0]);
    cmake.assign(call[0], contains(text, '"') ? unknownValue() : joined(splitWords(text), ";"));
}

void languageCommand(Interpreter& cmake, const Call& call) {
    if (call[0] == "EVAL") return cmake.runCode(joined(call.from(2), " "));
    // A deferred call is made at once; its order seldom matters to tests.
    const auto named =
        static_cast<size_t>(std::find(call.words.begin(), call.words.end(), "CALL") - call.words.begin()) + 1;
    if (named >= call.size()) return;
    Call inner{{call.from(named + 1).begin(), call.from(named + 1).end()}, {}};
    inner.isQuoted.resize(inner.size());
    cmake.invoke(lowered(call[named]), inner);
}

bool runProbe(Interpreter& cmake, const std::string& name, const Call& call, const Node& probes) {
    for (const Node& probe : probes.items) {
        if (!wildcardMatch(probe.key, name)) continue;
        for (const Node& place : probe.items) {
            const std::string& where = place.text;
            const std::string& variable = where == "first"    ? call[0]
                                          : where == "second" ? call[1]
                                          : where == "last"   ? call.last()
                                                              : call.after(where);
            // The check_ commands cache their answer, and so take one that was given.
            if (!name.starts_with("check_")) {
                cmake.assign(variable, unknownValue());
            } else if (cmake.variables.find(variable) == nullptr) {
                cmake.variables.setCached(variable, {unknownValue()});
            }
        }
        return true;
    }
    return false;
}

void ignoreCommand(Interpreter&, const Call&) {}

} // namespace

void callUnknownCommand(Interpreter& cmake, const std::string& name, const Call& call) {
    static const Node known = catalogue("cmake.yaml");
    if (name == "check_type_size") {
        cmake.variables.setCached("HAVE_" + call[1], {unknownValue()});
        if (const Node* size = known["sizes"].find(call[0]))
            cmake.variables.setCached(call[1], {.value = size->text, .isGuess = true});
    }
    if (runProbe(cmake, name, call, known["probes"]) || !contains(name, "test")) return;
    if (anyOf(known["harmless"].items, [&](const Node& pattern) { return wildcardMatch(pattern.text, name); })) return;
    const Registration here = cmake.registration();
    cmake.model.unknownTestCommands.push_back({here.site, name});
    for (const std::string& word : call.words)
        cmake.model.namedStems.try_emplace(word, cmake.isSupposing() ? here.condition : "");
}

void addVariableCommands(Builtins& builtins) {
    builtins.insert({{"set", setCommand},
                     {"unset", unsetCommand},
                     {"option", [](Interpreter& cmake, const Call& call) { declareOption(cmake, call[0], call[2]); }},
                     {"cmake_dependent_option", dependentOption},
                     {"math", mathCommand},
                     {"cmake_parse_arguments", parseArgumentsCommand},
                     {"separate_arguments", separateArguments},
                     {"cmake_language", languageCommand}});
    // Listed so that if(COMMAND ...) knows them, and so that the commonest calls cost one look-up.
    for (const std::string_view name :
         {"message", "cmake_policy", "cmake_minimum_required", "install", "configure_file", "add_custom_command",
          "add_dependencies", "target_include_directories", "target_compile_definitions", "target_compile_options",
          "target_compile_features", "target_link_options", "target_precompile_headers", "mark_as_advanced",
          "source_group"}) {
        builtins[name] = ignoreCommand;
    }
}

} // namespace repogate::cmake
