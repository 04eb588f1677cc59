#pragma once

#include "cmake/model.h"
#include "cmake/script.h"
#include "cmake/variables.h"

// The evaluator's insides. It runs nothing and writes nothing.
namespace repogate::cmake {

// Fixed, so that no result depends on where the repository is.
constexpr std::string_view sourceRoot = "/source";
constexpr std::string_view binaryRoot = "/build";

// A command's expanded arguments. One past the end is empty: an unknown value can leave a call short.
struct Call {
    Strings words;
    std::vector<bool> isQuoted;

    [[nodiscard]] size_t size() const { return words.size(); }
    const std::string& operator[](size_t index) const;
    [[nodiscard]] const std::string& last() const { return (*this)[size() - 1]; }
    [[nodiscard]] std::span<const std::string> from(size_t index) const {
        return std::span(words).subspan(std::min(index, size()));
    }
    [[nodiscard]] bool has(std::string_view word) const { return isAmong(word, words); }
    // The word after a keyword; empty when there is none.
    [[nodiscard]] const std::string& after(std::string_view keyword) const;
};

class Interpreter;
using Builtin = void (*)(Interpreter&, const Call&);
using Builtins = std::unordered_map<std::string_view, Builtin>;
void addVariableCommands(Builtins& builtins);
void addListCommand(Builtins& builtins);
void addStringCommand(Builtins& builtins);
void addFileCommands(Builtins& builtins);
void addProjectCommands(Builtins& builtins);
void addPropertyCommands(Builtins& builtins);
void addTestCommands(Builtins& builtins);
// For a command that is neither built in nor defined.
void callUnknownCommand(Interpreter& cmake, const std::string& name, const Call& call);

enum class Truth : uint8_t { False, True, Unknown };
Truth evaluateCondition(Interpreter& cmake, const Call& call);

class Interpreter {
public:
    Interpreter(const Project& checked, const Definitions& definitions, bool allBranches);

    const Project& project;
    const bool takesAllBranches;
    Model model;
    Variables variables;
    size_t directory = 0;
    Properties globalProperties;
    StringMap<std::string> aliases;
    StringMap<std::vector<size_t>> testsByName;
    StringSet foundPackages;
    StringSet guardedFiles;

    void runProject();
    void runDirectory(const std::string& path, const std::string& binaryPath);
    void runFile(FileId file);
    void runCode(std::string_view code);
    void invoke(const std::string& name, const Call& call);
    [[nodiscard]] bool hasCommand(const std::string& name) const;
    void stopFile() { flow_ = Flow::Return; }

    // Null when it is not set. Reading a guess makes the running command's results guesses too.
    const std::string* find(std::string_view name);
    std::string valueOf(std::string_view name);
    [[nodiscard]] Variable result(std::string value) const;
    void assign(std::string_view name, std::string value) { variables.set(name, result(std::move(value))); }
    void appendTo(std::string_view name, std::string_view separator, std::string_view more);
    // Null when the pattern is not valid.
    const Regex* regex(const std::string& pattern);
    // Sets CMAKE_MATCH_n.
    void storeMatch(const Regex::Groups& groups);
    // Counts work that one command does on many bytes, and refuses a value over the limit.
    void charge(size_t bytes);
    // A list's items, charged before they are made.
    Strings split(std::string_view list, bool keepEmpty = false);

    // From the current source directory.
    std::string absolutePath(std::string_view path);
    // Nothing when it is outside the source tree.
    std::optional<std::string> projectPath(std::string_view path);
    FileId trackedFile(std::string_view path);
    void noteSource(std::string_view word);

    [[nodiscard]] Registration registration() const { return {site_, directory, condition_}; }
    // Inside a branch that this configuration does not take.
    [[nodiscard]] bool isSupposing() const { return supposing_; }
    Target* findTarget(std::string_view name);

private:
    enum class Flow : uint8_t { Next, Break, Continue, Return };
    struct Definition {
        Script script;
        Span body;
        Strings parameters;
        bool isMacro = false;
    };
    class Nested;

    void runBlock(const Script& script, Span range);
    // A file, function or round of a loop: what an uncertain early exit puts in doubt ends with it.
    void runBody(const Script& script, Span range);
    size_t runIf(const Script& script, size_t at);
    void runBranch(const Script& script, size_t at, const std::string& condition, bool isSupposed);
    void runForeach(const Script& script, Span body, const Call& call);
    void runWhile(const Script& script, size_t at);
    void runScoped(const Script& script, Span body, const Call& call);
    bool continuesLoop();
    void jump(const std::string& name, const Call& call);
    void define(const Script& script, size_t at, const Call& call);
    void callFunction(const Definition& function, const Call& call);
    void callMacro(const Definition& macro, const Call& call);
    void propagate(std::span<const std::string> names);

    Call expand(const Command& command);
    std::string expandText(std::string_view text);
    Script scriptOf(FileId file);

    StringMap<std::shared_ptr<const Definition>> definitions_;
    std::unordered_map<FileId, Script> scripts_;
    StringMap<std::optional<Regex>> regexes_;
    std::vector<const void*> running_; // the functions and files being run
    Site site_;
    std::string condition_;
    Flow flow_ = Flow::Next;
    size_t commandsRun_ = 0;
    size_t bytesHandled_ = 0;
    size_t depth_ = 0;
    size_t callDepth_ = 0; // of functions and macros, within the current file
    bool readGuess_ = false;
    bool supposing_ = false;
};

} // namespace repogate::cmake
