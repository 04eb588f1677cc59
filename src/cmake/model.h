#pragma once

#include "cmake/values.h"
#include "project/project.h"

// What evaluating a project's CMake files yields.
namespace repogate::cmake {

struct Site {
    FileId file = noFile;
    uint32_t offset = 0;
};

using Properties = std::map<std::string, std::string, std::less<>>;

struct Directory {
    std::string path;
    size_t parent = npos;
    Properties properties;
    bool enablesTesting = false;
};

struct Target {
    bool isExecutable = false;
    bool isImported = false;
    bool lendsSources = false; // an OBJECT or INTERFACE library
    bool hasUnknownSources = false;
    FileIds sources;
    Strings links;
    Properties properties;
};

// What add_test() and a discovery call have in common.
struct Registration {
    Site site; // the outermost call that the user wrote
    size_t directory = 0;
    std::string condition; // the `if` that it depends on, when that is undecided or not taken
    std::string target;    // of this build, that it runs
    Properties properties;
};

struct AddedTest : Registration {
    std::string name;
    FileIds filesInCommand;
    std::string sourceTest; // from gtest_add_tests: its Suite.Name
};

struct Discovery : Registration {
    std::string framework;
    std::string prefix;
    std::string suffix;
    Strings filter;
    Strings labels;   // all that were meant
    std::string trap; // a LABELS value that holds several
    bool hasTimeout = false;
    bool tagsAreLabels = false;
};

struct Mention {
    Site site;
    std::string text;
};

struct Model {
    bool hasProject = false;
    bool isComplete = true; // no file was unreadable, and no limit was met
    std::vector<Directory> directories;
    std::map<std::string, Target, std::less<>> targets;
    std::vector<AddedTest> tests;
    std::vector<Discovery> discoveries;
    std::vector<Registration> gateCalls; // repogate_add_gates()
    std::vector<Mention> unknownTestCommands;
    std::vector<Mention> untakenConditions;
    Strings testOptionsOff; // options named for tests whose default is off
    Strings optionsTurnedOn;

    // Source files that any command names or globs, each with the condition that it is under.
    std::unordered_map<FileId, std::string> namedSources;
    // For what is not a whole path: wildcard patterns, and words that a wrapper may make a file name of.
    std::map<std::string, std::string> namedPatterns;
    StringMap<std::string> namedStems;
    std::unordered_set<FileId> listFiles;
};

// One configuration: Linux, top level, defaults, every package found, then `cmake.define` and -D.
// Where that has no tests, the options named for tests are turned on.
struct Configured : Model {
    explicit Configured(const Project& project);
};

// Every branch taken, to learn what some other configuration could build and register.
struct AllBranches : Model {
    explicit AllBranches(const Project& project);
};

// The variables at the end of a script, as `cmake -P` would leave them.
Definitions evaluateScript(const Project& project, std::string_view path, const Strings& variableNames);

bool isCompiledSource(std::string_view path);

} // namespace repogate::cmake
