#include "base/paths.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

// Those of the tests, targets or directories that a command names.
std::vector<Properties*> propertiesOf(Interpreter& cmake, std::string_view scope, std::span<const std::string> names) {
    std::vector<Properties*> found;
    if (scope == "GLOBAL") found.push_back(&cmake.globalProperties);
    if (scope == "DIRECTORY" && names.empty()) found.push_back(&cmake.model.directories[cmake.directory].properties);
    const bool reachesOtherDirectories = isAmong("DIRECTORY", names);
    for (const std::string& name : names) {
        if (Target* target = scope == "TARGET" ? cmake.findTarget(name) : nullptr) found.push_back(&target->properties);
        if (scope == "DIRECTORY") {
            const auto path = cmake.projectPath(name);
            for (Directory& directory : cmake.model.directories) {
                if (directory.path == path) found.push_back(&directory.properties);
            }
        }
        const auto tests = scope == "TEST" ? cmake.testsByName.find(name) : cmake.testsByName.end();
        if (tests == cmake.testsByName.end()) continue;
        cmake.charge(tests->second.size());
        for (const size_t index : tests->second) {
            AddedTest& test = cmake.model.tests[index];
            if (test.directory == cmake.directory || reachesOtherDirectories) found.push_back(&test.properties);
        }
    }
    return found;
}

void storeProperty(Interpreter& cmake, Properties& properties, const std::string& name, const std::string& value,
                   std::optional<std::string_view> separator) {
    // With every branch taken, a test has each label that any branch would give it, and none disables it.
    if (cmake.takesAllBranches && name == "LABELS") separator = ";";
    if (name == "DISABLED" && cmake.isSupposing()) return;
    std::string& stored = properties[name];
    if (!separator) stored.clear();
    stored.append(separator && !stored.empty() && !value.empty() ? *separator : "").append(value);
    cmake.charge(stored.size() > limits::cmakeValueBytes ? stored.size() : value.size());
    // Disabled only under an undecided condition, the test may well run.
    const std::string condition = cmake.registration().condition;
    if (name == "DISABLED" && !condition.empty()) stored = unknownValue();
}

void setProperties(Interpreter& cmake, std::string_view scope, const Call& call) {
    const auto keyword =
        static_cast<size_t>(std::find(call.words.begin(), call.words.end(), "PROPERTIES") - call.words.begin());
    for (Properties* properties : propertiesOf(cmake, scope, call.from(0).first(keyword))) {
        for (size_t i = keyword + 1; i < call.size(); i += 2)
            storeProperty(cmake, *properties, call[i], call[i + 1], std::nullopt);
    }
}

void setProperty(Interpreter& cmake, const Call& call) {
    const KeywordArguments parsed = parseKeywords(call.from(1), {"APPEND", "APPEND_STRING"}, {}, {"PROPERTY"});
    const Strings& property = parsed.list("PROPERTY");
    if (property.empty()) return;
    std::optional<std::string_view> separator;
    if (parsed.has("APPEND") || parsed.has("APPEND_STRING")) separator = parsed.has("APPEND") ? ";" : "";
    const std::string value = joined(std::span(property).subspan(1), ";");
    for (Properties* properties : propertiesOf(cmake, call[0], parsed.unparsed))
        storeProperty(cmake, *properties, property[0], value, separator);
}

std::optional<std::string> directoryFact(Interpreter& cmake, const std::string& name) {
    const size_t parent = cmake.model.directories[cmake.directory].parent;
    if (name == "PARENT_DIRECTORY")
        return parent == npos ? "" : joinPath(sourceRoot, cmake.model.directories[parent].path);
    if (name != "TESTS") return std::nullopt;
    Views tests;
    for (const AddedTest& test : cmake.model.tests) {
        if (test.directory == cmake.directory) tests.emplace_back(test.name);
    }
    cmake.charge(cmake.model.tests.size());
    return joined(tests, ";");
}

std::optional<std::string> readProperty(Interpreter& cmake, std::string_view scope, const Strings& names,
                                        const std::string& name) {
    if (scope == "DIRECTORY" && names.empty()) {
        if (auto fact = directoryFact(cmake, name)) return fact;
    }
    const std::vector<Properties*> found = propertiesOf(cmake, scope, names);
    if (!found.empty() && found[0]->contains(name)) return found[0]->at(name);
    // CMake fills in much about targets that is not kept here.
    if (found.empty() || scope == "TARGET") return unknownValue();
    return std::nullopt;
}

void getProperty(Interpreter& cmake, const Call& call) {
    const KeywordArguments parsed = parseKeywords(call.from(2), {"SET", "DEFINED"}, {"PROPERTY"}, {});
    const auto value = readProperty(cmake, call[1], parsed.unparsed, parsed.one("PROPERTY"));
    const bool asksWhether = (parsed.has("SET") || parsed.has("DEFINED")) && value != unknownValue();
    cmake.assign(call[0], asksWhether ? (value ? "1" : "0") : value.value_or(""));
}

void getDirectoryProperty(Interpreter& cmake, const Call& call) {
    if (call.has("DEFINITION")) return cmake.assign(call[0], unknownValue());
    cmake.assign(call[0],
                 readProperty(cmake, "DIRECTORY", call[1] == "DIRECTORY" ? Strings{call[2]} : Strings{}, call.last())
                     .value_or(""));
}

} // namespace

void addPropertyCommands(Builtins& builtins) {
    using C = const Call&;
    builtins.insert(
        {{"set_property", setProperty},
         {"get_property", getProperty},
         {"get_directory_property", getDirectoryProperty},
         {"set_tests_properties", [](Interpreter& cmake, C call) { setProperties(cmake, "TEST", call); }},
         {"set_target_properties", [](Interpreter& cmake, C call) { setProperties(cmake, "TARGET", call); }},
         {"set_directory_properties", [](Interpreter& cmake, C call) { setProperties(cmake, "DIRECTORY", call); }},
         {"get_target_property",
          [](Interpreter& cmake, C call) {
              cmake.assign(call[0], readProperty(cmake, "TARGET", {call[1]}, call[2]).value_or(""));
          }},
         {"get_test_property", [](Interpreter& cmake, C call) {
              cmake.assign(call.last(), readProperty(cmake, "TEST", {call[0]}, call[1]).value_or("NOTFOUND"));
          }}});
}

} // namespace repogate::cmake
