#include "base/paths.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

Definitions definitionsOf(const Project& project, const Strings& optionsTurnedOn) {
    Definitions definitions = project.options().defines;
    definitions.insert(project.config().cmake.define.begin(), project.config().cmake.define.end());
    for (const std::string& option : optionsTurnedOn) definitions.emplace(option, "ON");
    return definitions;
}

Model evaluate(const Project& project, const Strings& optionsTurnedOn, bool takesAllBranches) {
    if (project.files().resolve("CMakeLists.txt").file == noFile) return {};
    Interpreter interpreter(project, definitionsOf(project, optionsTurnedOn), takesAllBranches);
    interpreter.runProject();
    interpreter.model.optionsTurnedOn = optionsTurnedOn;
    return std::move(interpreter.model);
}

Model evaluateWithTests(const Project& project) {
    Model model = evaluate(project, {}, false);
    const auto hasTests = [](const Model& m) { return !m.tests.empty() || !m.discoveries.empty(); };
    if (hasTests(model) || model.testOptionsOff.empty() || !model.isComplete) return model;
    Model turnedOn = evaluate(project, model.testOptionsOff, false);
    return hasTests(turnedOn) ? std::move(turnedOn) : std::move(model);
}

Model evaluateAllBranches(const Project& project) {
    const auto& configured = project.fact<Configured>();
    if (configured.untakenConditions.empty() || !configured.isComplete) return {.isComplete = configured.isComplete};
    return evaluate(project, configured.optionsTurnedOn, true);
}

} // namespace

Configured::Configured(const Project& project) : Model(evaluateWithTests(project)) {}

AllBranches::AllBranches(const Project& project) : Model(evaluateAllBranches(project)) {}

Definitions evaluateScript(const Project& project, std::string_view path, const Strings& variableNames) {
    Interpreter interpreter(project, {}, false);
    interpreter.model.directories.emplace_back();
    interpreter.runFile(project.files().find(path));
    Definitions values;
    for (const std::string& name : variableNames) values[name] = interpreter.valueOf(name);
    return values;
}

bool isCompiledSource(std::string_view path) {
    const std::string_view extension = extensionOf(path);
    return extension == ".cpp" || extension == ".cc" || extension == ".c" || extension == ".cxx" ||
           extension == ".cu" || extension == ".mm" || extension == ".c++";
}

} // namespace repogate::cmake
