#pragma once

#include "base/text.h"

#include <functional>
#include <map>

// One definition of each command and option feeds the parser, --help, the man page and shell completion.
namespace repogate {

struct Option {
    std::string_view name;  // with its dashes
    std::string_view value; // "DIR"; empty for a flag; "a|b" for a choice; ending in "..." if it takes several
    std::string_view help;
    bool repeats = false;
};

class Arguments {
public:
    Strings operands;
    std::map<std::string_view, Strings> options; // those that were given

    [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
    [[nodiscard]] Strings values(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    // Throws Error unless it is a whole number of at least 1.
    [[nodiscard]] unsigned positiveNumber(std::string_view name, unsigned fallback) const;
};

struct Command {
    std::string_view name;
    std::string_view operands; // "[PATH...]"; empty when it takes none
    std::string_view summary;
    std::vector<Option> options;
    Strings examples; // each the arguments after the command's name
    std::function<int(const Arguments&)> run;
};

const std::vector<Option>& commonOptions();

// Throws Error on bad usage.
Arguments parseArguments(const Command& command, const Strings& words);

// All of a `main`: the first command runs when none is named. Returns the exit status.
int runProgram(std::string_view program, const std::vector<Command>& commands, int argc, char** argv);

} // namespace repogate
