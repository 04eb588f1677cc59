// The commands that register tests.
#include "base/paths.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

// The executable of this build that a word of a test's command stands for, if any.
std::string builtProgram(Interpreter& cmake, std::string_view word, bool isProgram) {
    constexpr std::string_view fileOf = "$<TARGET_FILE:";
    if (const size_t at = word.find(fileOf); at != npos) {
        word = Span{at + fileOf.size(), std::min(word.find('>', at), word.size())}.of(word);
    } else if (word.starts_with(binaryRoot) || (isProgram && word.starts_with("./"))) {
        word = baseName(word);
    } else if (!isProgram) {
        return {};
    }
    Target* target = cmake.findTarget(word);
    return target != nullptr && target->isExecutable && !target->isImported ? target->properties["NAME"] : "";
}

AddedTest& registerTest(Interpreter& cmake, std::string name, std::span<const std::string> command) {
    constexpr size_t costOfATest = 1024;
    cmake.charge(costOfATest);
    // A generator expression is worked out only when the build is generated.
    if (const size_t expression = name.find("$<"); expression != npos)
        name.replace(expression, name.rfind('>') - expression + 1, unknownValue());
    cmake.testsByName[name].push_back(cmake.model.tests.size());
    AddedTest& test = cmake.model.tests.emplace_back(AddedTest{cmake.registration(), std::move(name)});
    for (const std::string& word : command) {
        if (test.target.empty()) test.target = builtProgram(cmake, word, &word == command.data());
        if (const FileId file = cmake.trackedFile(word); file != noFile) test.filesInCommand.push_back(file);
    }
    return test;
}

void addTest(Interpreter& cmake, const Call& call) {
    if (call[0] != "NAME") {
        registerTest(cmake, call[0], call.from(1));
        return;
    }
    const KeywordArguments parsed =
        parseKeywords(call.from(2), {"COMMAND_EXPAND_LISTS"}, {"WORKING_DIRECTORY"}, {"COMMAND", "CONFIGURATIONS"});
    AddedTest& test = registerTest(cmake, call[1], parsed.list("COMMAND"));
    if (parsed.has("CONFIGURATIONS")) test.properties["CONFIGURATIONS"] = joined(parsed.list("CONFIGURATIONS"), " ");
}

bool isPropertyName(std::string_view word) {
    static const Views oneWord{"LABELS", "TIMEOUT", "ENVIRONMENT", "DISABLED",
                               "COST",   "DEPENDS", "PROCESSORS",  "MEASUREMENT"};
    return isAmong(word, oneWord) || (contains(word, '_') && !anyOf(word, isLower));
}

// A discovery call flattens its PROPERTIES, so what becomes of a list of labels varies with CMake's version.
void readDiscoveryProperties(const Strings& words, Discovery& discovery) {
    for (size_t i = 0; i < words.size();) {
        const std::string& name = words[i++];
        Strings values;
        while (i < words.size() && (values.empty() || !isPropertyName(words[i]))) values.push_back(words[i++]);
        const std::string value = joined(values, ";");
        if (name != "LABELS") {
            discovery.properties[name] = value;
            continue;
        }
        const Strings labels = splitList(replaced(value, "\\", ""));
        if (labels.size() > 1) discovery.trap = value;
        append(discovery.labels, labels);
    }
}

void discoverTests(Interpreter& cmake, std::string_view framework, const Call& call) {
    // A wrapper may pass all its properties on as one quoted list.
    Strings words;
    for (const std::string& word : call.from(1)) {
        const bool isLabelsValue = !words.empty() && words.back() == "LABELS";
        append(words, isLabelsValue ? Strings{word} : splitList(word));
    }
    const KeywordArguments parsed =
        parseKeywords(words, {"NO_PRETTY_TYPES", "NO_PRETTY_VALUES", "ADD_TAGS_AS_LABELS", "SKIP_IS_FAILURE"},
                      {"TEST_PREFIX", "TEST_SUFFIX", "WORKING_DIRECTORY", "TEST_LIST", "DISCOVERY_TIMEOUT",
                       "XML_OUTPUT_DIR", "DISCOVERY_MODE", "ADD_LABELS", "JUNIT_OUTPUT_DIR", "REPORTER", "OUTPUT_DIR",
                       "OUTPUT_PREFIX", "OUTPUT_SUFFIX"},
                      {"EXTRA_ARGS", "DISCOVERY_EXTRA_ARGS", "PROPERTIES", "TEST_FILTER", "TEST_SPEC", "DL_PATHS"});
    cmake.charge(1024);
    Discovery discovery{cmake.registration(), std::string(framework), parsed.one("TEST_PREFIX"),
                        parsed.one("TEST_SUFFIX"), parsed.list(framework == "gtest" ? "TEST_FILTER" : "TEST_SPEC")};
    discovery.target = call[0];
    discovery.hasTimeout = parsed.has("DISCOVERY_TIMEOUT");
    discovery.tagsAreLabels = parsed.has("ADD_TAGS_AS_LABELS") || !isFalseConstant(parsed.one("ADD_LABELS"));
    readDiscoveryProperties(parsed.list("PROPERTIES"), discovery);
    cmake.model.discoveries.push_back(std::move(discovery));
}

// As CMake does it: by a regex over the raw text, which also finds tests that are commented out.
void addTestsFromSources(Interpreter& cmake, const Call& call) {
    static const Regex declaration(R"((TYPED_TEST|TEST)_?([FP]?)\(\s*(\w+)\s*,\s*(\w+)\s*\))");
    const KeywordArguments parsed = parseKeywords(
        call.words, {"SKIP_DEPENDENCY"}, {"TARGET", "WORKING_DIRECTORY", "TEST_PREFIX", "TEST_SUFFIX", "TEST_LIST"},
        {"SOURCES", "EXTRA_ARGS"});
    const std::string targetName = parsed.has("TARGET") ? parsed.one("TARGET") : call[0];
    FileIds sources;
    for (const std::string& word : parsed.has("TARGET") ? parsed.list("SOURCES") : parsed.unparsed) {
        if (const FileId file = cmake.trackedFile(word); file != noFile) sources.push_back(file);
    }
    if (const Target* target = cmake.findTarget(targetName); sources.empty() && target != nullptr)
        sources = target->sources;

    Strings names;
    for (const FileId file : sources) {
        const std::string_view text = cmake.project.files().text(file).value_or("");
        cmake.charge(text.size());
        declaration.forEachMatch(text, [&](const Regex::Groups& groups) {
            const bool isTyped = groups[1] == "TYPED_TEST";
            const bool hasInstances = groups[2] == "P";
            const std::string name = formatted("{}{}{}.{}{}", hasInstances ? "*/" : "", groups[3], isTyped ? "/*" : "",
                                               groups[4], hasInstances && !isTyped ? "/*" : "");
            names.push_back(parsed.one("TEST_PREFIX") + replaced(name, "DISABLED_", "") + parsed.one("TEST_SUFFIX"));
            AddedTest& test = registerTest(cmake, names.back(), {&targetName, 1});
            test.sourceTest = formatted("{}.{}", groups[3], groups[4]);
            if (contains(name, "DISABLED_")) test.properties["DISABLED"] = "TRUE";
        });
    }
    if (parsed.has("TEST_LIST")) cmake.assign(parsed.one("TEST_LIST"), joined(names, ";"));
}

// The same tests as cmake/repogateConfig.cmake.in adds.
void addGates(Interpreter& cmake, const Call& call) {
    const KeywordArguments parsed = parseKeywords(call.words, {}, {}, {"CHECKS"});
    if (!parsed.has("CHECKS")) cmake.model.gateCalls.push_back(cmake.registration());
    for (const std::string& check : parsed.list("CHECKS"))
        registerTest(cmake, "repogate." + check, {}).properties["LABELS"] = "gate";
}

} // namespace

void addTestCommands(Builtins& builtins) {
    using C = const Call&;
    builtins.insert(
        {{"enable_testing", [](Interpreter& cmake, C) { cmake.assign("CMAKE_TESTING_ENABLED", "1"); }},
         {"add_test", addTest},
         {"gtest_add_tests", addTestsFromSources},
         {"gtest_discover_tests", [](Interpreter& cmake, C call) { discoverTests(cmake, "gtest", call); }},
         {"doctest_discover_tests", [](Interpreter& cmake, C call) { discoverTests(cmake, "doctest", call); }},
         {"catch_discover_tests", [](Interpreter& cmake, C call) { discoverTests(cmake, "catch2", call); }},
         {"repogate_add_gates", addGates}});
}

} // namespace repogate::cmake
