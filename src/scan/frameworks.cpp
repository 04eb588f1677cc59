#include "scan/frameworks.h"

#include "base/error.h"
#include "catalogue/catalogue.h"

namespace repogate {
namespace {

std::optional<Regex> optionalRegex(const Node& node) {
    if (node.isNull()) return std::nullopt;
    return Regex(node.text);
}

template <typename Enum>
Enum enumNamed(const Node& node, const Views& names) {
    const auto found = node.isNull() ? names.begin() : std::find(names.begin(), names.end(), node.text);
    if (found == names.end()) fail("frameworks.yaml: '{}' is not a {}", node.text, node.key);
    return static_cast<Enum>(found - names.begin());
}

DeclarationForm loadForm(const Framework& framework, const Node& node) {
    using Shape = DeclarationForm::Shape;
    const auto has = [&](std::string_view key) { return node.find(key) != nullptr; };
    return {.framework = &framework,
            .role =
                enumNamed<DeclarationForm::Role>(node["role"], {"test", "subtest", "section", "group", "group-start",
                                                                "group-end", "instance", "registration"}),
            .shape = has("match")         ? Shape::Definition
                     : has("attribute")   ? Shape::Attribute
                     : has("callback")    ? Shape::Callback
                     : has("tcl-command") ? Shape::TclCommand
                                          : Shape::Macro,
            .words = node["words"].texts(),
            .arguments = node["arguments"].texts(),
            .match = optionalRegex(node["match"]),
            .named = optionalRegex(node["named"]),
            .unless = optionalRegex(node["unless"]),
            .unlessBody = optionalRegex(node["unless-body"]),
            .needsComment = node["needs-comment"].text,
            .prefix = node["prefix"].text,
            .state = enumNamed<TestState>(node["state"], {"active", "conditional", "empty", "unbuilt", "disabled"}),
            .condition = node["condition"].text,
            .isParameterised = has("parameterised") || has("typed"),
            .isTyped = has("typed"),
            .needsInstance = has("needs-instance"),
            .followsDot = has("after-dot")};
}

Framework loadFramework(const Node& node) {
    const auto isIt = [&](const Language& language) { return language.name == node["language"].text; };
    const auto language = std::find_if(allLanguages().begin(), allLanguages().end(), isIt);
    return {.name = node.key,
            .language = language == allLanguages().end() ? nullptr : &*language,
            .files = node["files"].texts(),
            .alsoUnder = node["also-under"].texts(),
            .notUnder = node["not-under"].texts(),
            .settingsFiles = node["more-files"]["in"].texts(),
            .settingsKey = node["more-files"]["key"].text,
            .when = node["when"].texts(),
            .receivers = node["receivers"].texts(),
            .modifiers = node["modifiers"].texts(),
            .separator = node["separator"].text,
            .isNamedByLeaf = node["name"].text == "leaf",
            .lastDefinitionWins = node.find("last-definition-wins") != nullptr,
            .modulesUnder = node["modules-under"].text,
            .spacesBecome = node["spaces-become"].text,
            .hidden = optionalRegex(node["hidden"]),
            .disabled = optionalRegex(node["disabled"]),
            .conditional = optionalRegex(node["conditional"]),
            .parameterised = optionalRegex(node["parameterised"]),
            .focused = optionalRegex(node["focused"]),
            .titled = optionalRegex(node["titled"]),
            .fileMarks = optionalRegex(node["file-marks"]),
            .fileDisabled = optionalRegex(node["file-disabled"]),
            .fileConditional = optionalRegex(node["file-conditional"]),
            .fileMarksWhen = node["file-marks-when"].texts(),
            .disabledPrefix = node["disabled-prefix"].text,
            .skips = node["skips"].texts(),
            .conditionalSkips = node["conditional-skips"].texts(),
            .fixtureSetup = node["fixture-setup"].texts(),
            .placeholders = node["placeholders"].texts(),
            .command = {node["command"]["run"].text, node["command"]["each"].text, node["command"]["join"].text}};
}

} // namespace

const std::vector<Framework>& allFrameworks() {
    static const std::vector<Framework> frameworks = [] {
        const Node root = catalogue("frameworks.yaml");
        std::vector<Framework> loaded;
        loaded.reserve(root.items.size()); // forms point at their framework
        for (const Node& entry : root.items) {
            Framework& framework = loaded.emplace_back(loadFramework(entry));
            for (const Node& form : entry["declarations"].items) framework.forms.push_back(loadForm(framework, form));
        }
        return loaded;
    }();
    return frameworks;
}

const Framework& frameworkNamed(std::string_view name) {
    for (const Framework& framework : allFrameworks()) {
        if (framework.name == name) return framework;
    }
    fail("frameworks.yaml has no '{}'", name);
}

} // namespace repogate
