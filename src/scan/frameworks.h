#pragma once

#include "base/regex.h"
#include "scan/lexer.h"
#include "scan/test.h"

// catalogues/frameworks.yaml as plain values. docs/extending.md says what each key means.
namespace repogate {

// One way to declare a test, or something around tests.
struct DeclarationForm {
    enum class Role : uint8_t { Test, Subtest, Section, Group, GroupStart, GroupEnd, Instance, Registration };
    enum class Shape : uint8_t { Macro, Callback, Definition, Attribute, TclCommand };

    const Framework* framework = nullptr;
    Role role = Role::Test;
    Shape shape = Shape::Macro;
    Strings words;
    Strings arguments;
    std::optional<Regex> match;
    std::optional<Regex> named;
    std::optional<Regex> unless;
    std::optional<Regex> unlessBody;
    std::string needsComment;
    std::string prefix;
    TestState state = TestState::Active;
    std::string condition;
    bool isParameterised = false;
    bool isTyped = false;
    bool needsInstance = false;
    bool followsDot = false;
};

struct Framework {
    std::string name;
    const Language* language = nullptr;
    Strings files;
    Strings alsoUnder;
    Strings notUnder;
    Strings settingsFiles;
    std::string settingsKey;
    Strings when;
    std::vector<DeclarationForm> forms;
    Strings receivers;
    Strings modifiers;

    std::string separator;
    bool isNamedByLeaf = false;
    bool lastDefinitionWins = false;
    std::string modulesUnder;
    std::string spacesBecome;

    // Over a declaration's marks: its attributes, modifiers and further arguments.
    std::optional<Regex> hidden;
    std::optional<Regex> disabled;
    std::optional<Regex> conditional;
    std::optional<Regex> parameterised;
    std::optional<Regex> focused;
    std::optional<Regex> titled;
    std::optional<Regex> fileMarks;
    std::optional<Regex> fileDisabled;
    std::optional<Regex> fileConditional;
    Strings fileMarksWhen;
    std::string disabledPrefix;
    Strings skips;
    Strings conditionalSkips;
    Strings fixtureSetup;
    Strings placeholders;

    struct Command {
        std::string run;
        std::string each;
        std::string join; // empty: each test is an argument of its own
    } command;
};

const std::vector<Framework>& allFrameworks();
const Framework& frameworkNamed(std::string_view name);

} // namespace repogate
