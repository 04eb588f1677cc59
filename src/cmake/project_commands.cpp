// Projects, directories, packages and targets.
#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

void projectCommand(Interpreter& cmake, const Call& call) {
    const bool isTop = cmake.directory == 0;
    const Views version = split(call.after("VERSION"), '.');
    const auto part = [&](size_t index) { return std::string(index < version.size() ? version[index] : ""); };
    const Properties facts{{"SOURCE_DIR", cmake.valueOf("CMAKE_CURRENT_SOURCE_DIR")},
                           {"BINARY_DIR", cmake.valueOf("CMAKE_CURRENT_BINARY_DIR")},
                           {"IS_TOP_LEVEL", isTop ? "ON" : "OFF"},
                           {"VERSION", call.after("VERSION")},
                           {"VERSION_MAJOR", part(0)},
                           {"VERSION_MINOR", part(1)},
                           {"VERSION_PATCH", part(2)}};
    for (const auto& [name, value] : facts) {
        cmake.variables.set("PROJECT_" + name, {value});
        cmake.variables.setCached(formatted("{}_{}", call[0], name), {value});
    }
    cmake.variables.set("PROJECT_NAME", {call[0]});
    if (isTop) cmake.variables.setCached("CMAKE_PROJECT_NAME", {call[0]});
}

void includeCommand(Interpreter& cmake, const Call& call) {
    FileId file = noFile;
    for (const std::string& folder : cmake.split(cmake.valueOf("CMAKE_MODULE_PATH"))) {
        if (file == noFile) file = cmake.trackedFile(joinPath(folder, call[0] + ".cmake"));
    }
    if (file == noFile) file = cmake.trackedFile(call[0]);
    if (file != noFile) {
        cmake.runFile(file);
    } else if (call[0] == "CTest") {
        if (cmake.variables.find("BUILD_TESTING") == nullptr) cmake.variables.setCached("BUILD_TESTING", {"ON"});
        if (!isFalseConstant(cmake.valueOf("BUILD_TESTING"))) cmake.assign("CMAKE_TESTING_ENABLED", "1");
    }
    if (call.has("RESULT_VARIABLE"))
        cmake.assign(call.after("RESULT_VARIABLE"), file == noFile ? unknownValue() : cmake.absolutePath(call[0]));
}

void includeGuard(Interpreter& cmake, const Call& call) {
    const std::string file = cmake.valueOf("CMAKE_CURRENT_LIST_FILE");
    const std::string marker = "repogate guard " + file;
    if (call[0] == "GLOBAL" ? !cmake.guardedFiles.insert(file).second : cmake.variables.find(marker) != nullptr)
        cmake.stopFile();
    cmake.assign(marker, "1");
}

void addSubdirectory(Interpreter& cmake, const Call& call) {
    const bool namesBinary = call.size() > 1 && call[1] != "EXCLUDE_FROM_ALL" && call[1] != "SYSTEM";
    const auto path = cmake.projectPath(call[0]);
    if (path && isUnknown(*path)) {
        cmake.model.namedPatterns.try_emplace(
            replaced(escapedWildcards(cmake.absolutePath(call[0])), unknownValue(), "*") + "/*");
    } else if (path) {
        cmake.runDirectory(*path, joinPath(cmake.valueOf("CMAKE_CURRENT_BINARY_DIR"), namesBinary ? call[1] : call[0]));
    }
}

void findPackage(Interpreter& cmake, const Call& call) {
    const bool isDisabled = isTrueConstant(cmake.valueOf("CMAKE_DISABLE_FIND_PACKAGE_" + call[0]));
    if (!isDisabled) cmake.foundPackages.insert(lowered(call[0]));
    for (const std::string& name : {call[0], uppered(call[0])})
        cmake.assign(name + "_FOUND", isDisabled ? "FALSE" : "TRUE");
    static const Node packages = catalogue("cmake.yaml")["packages"];
    for (const Node& variable : packages[isDisabled ? "" : call[0]].items) cmake.assign(variable.text, "TRUE");
    for (const std::string& component : call.from(1))
        cmake.assign(formatted("{}_{}_FOUND", call[0], component), isDisabled ? "FALSE" : "TRUE");
}

void findOne(Interpreter& cmake, const Call& call) {
    if (cmake.variables.find(call[0]) == nullptr)
        cmake.variables.setCached(call[0], {"/usr/bin/" + call[call[1] == "NAMES" ? 2 : 1]});
}

void fetchContent(Interpreter& cmake, const Call& call) {
    for (const std::string& name : call.words) cmake.foundPackages.insert(lowered(name));
}

void addSources(Interpreter& cmake, Target& target, std::span<const std::string> words) {
    constexpr std::string_view objectsOf = "$<TARGET_OBJECTS:";
    for (const std::string_view word : words) {
        if (word.starts_with(objectsOf)) {
            target.links.emplace_back(trimmed(word.substr(objectsOf.size()), ">"));
            continue;
        }
        target.hasUnknownSources = target.hasUnknownSources || isUnknown(word);
        // A quoted list is as good as an unquoted one here.
        for (const std::string& item : splitList(word)) {
            const std::string_view path =
                item.ends_with('>') ? trimmed(std::string_view(item).substr(item.rfind(':') + 1), ">") : item;
            FileId file = cmake.trackedFile(path);
            if (file == noFile && extensionOf(path).empty()) file = cmake.trackedFile(std::string(path) + ".cpp");
            if (file == noFile) continue;
            target.sources.push_back(file);
            cmake.noteSource(joinPath(sourceRoot, cmake.project.files().path(file)));
        }
    }
}

Target& addTarget(Interpreter& cmake, const Call& call) {
    if (call[1] == "ALIAS") cmake.aliases[call[0]] = call[2];
    Target& target = cmake.model.targets[call[0]];
    target.isImported = call.has("IMPORTED");
    target.lendsSources = call[1] == "OBJECT" || call[1] == "INTERFACE";
    target.properties["NAME"] = call[0];
    target.properties["SOURCE_DIR"] = cmake.valueOf("CMAKE_CURRENT_SOURCE_DIR");
    addSources(cmake, target, call.from(1));
    return target;
}

void targetSources(Interpreter& cmake, const Call& call) {
    if (Target* target = cmake.findTarget(call[0])) addSources(cmake, *target, call.from(1));
}

void linkLibraries(Interpreter& cmake, const Call& call) {
    if (Target* target = cmake.findTarget(call[0])) {
        for (const std::string& name : call.from(1))
            target->links.push_back(cmake.aliases.contains(name) ? cmake.aliases[name] : name);
    }
}

} // namespace

void addProjectCommands(Builtins& builtins) {
    builtins.insert(
        {{"project", projectCommand},
         {"include", includeCommand},
         {"include_guard", includeGuard},
         {"add_subdirectory", addSubdirectory},
         {"find_package", findPackage},
         {"pkg_check_modules", findPackage},
         {"pkg_search_module", findPackage},
         {"find_program", findOne},
         {"find_library", findOne},
         {"find_path", findOne},
         {"find_file", findOne},
         {"fetchcontent_makeavailable", fetchContent},
         {"fetchcontent_populate", fetchContent},
         {"add_executable", [](Interpreter& cmake, const Call& call) { addTarget(cmake, call).isExecutable = true; }},
         {"add_library", [](Interpreter& cmake, const Call& call) { addTarget(cmake, call); }},
         {"add_custom_target", [](Interpreter& cmake, const Call& call) { cmake.model.targets[call[0]]; }},
         {"target_sources", targetSources},
         {"target_link_libraries", linkLibraries}});
}

} // namespace repogate::cmake
