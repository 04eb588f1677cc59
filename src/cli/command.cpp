#include "cli/command.h"

#include "base/console.h"
#include "base/disk.h"
#include "base/error.h"
#include "base/nearest.h"
#include "base/unicode.h"
#include "base/version.h"
#include "cli/help.h"

#include <filesystem>

namespace repogate {
namespace {

// The first word that is neither a common option nor its value, so that `repogate -C dir matrix` works.
Strings::iterator firstOperand(Strings& words) {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        if (!word->starts_with('-')) return word;
        const auto takesNext = [&](const Option& option) { return option.name == *word && !option.value.empty(); };
        if (anyOf(commonOptions(), takesNext) && ++word == words.end()) break;
    }
    return words.end();
}

// Removes the command's name from the words.
const Command* takeCommand(const std::vector<Command>& commands, Strings& words) {
    const auto word = firstOperand(words);
    if (word == words.end() || commands.size() == 1) return nullptr;
    for (const Command& command : commands) {
        if (command.name != *word) continue;
        words.erase(word);
        return &command;
    }
    return nullptr;
}

void refuseMisspeltCommand(const std::vector<Command>& commands, const Arguments& arguments) {
    if (commands.size() == 1 || arguments.operands.empty()) return;
    const std::string& word = arguments.operands[0];
    Views names;
    for (const Command& command : commands) names.push_back(command.name);
    const std::string hint = didYouMean(word, names);
    if (!hint.empty() && !arguments.has("--rev") && diskStatus(word).kind == DiskKind::Absent) {
        fail("'{}' is neither a command nor a path{}", word, hint);
    }
}

int dispatch(std::string_view program, const std::vector<Command>& commands, Strings words) {
    const Command* named = takeCommand(commands, words);
    const Command& command = named != nullptr ? *named : commands.front();
    const Arguments arguments = parseArguments(command, words);
    if (arguments.has("--help") || arguments.has("-h")) {
        if (commands.size() == 1) {
            printOut(commandHelp(program, command));
        } else {
            printOut(named == nullptr ? programHelp(program, commands)
                                      : commandHelp(formatted("{} {}", program, command.name), command));
        }
        return 0;
    }
    if (arguments.has("--version")) {
        printOut(formatted("{} {}\n", program, version));
        return 0;
    }
    for (const std::string& folder : arguments.values("-C")) {
        std::error_code error;
        std::filesystem::current_path(folder, error);
        if (error) fail("cannot enter {}: {}", folder, error.message());
    }
    if (named == nullptr) refuseMisspeltCommand(commands, arguments);
    return command.run(arguments);
}

} // namespace

Strings Arguments::values(std::string_view name) const { return has(name) ? options.at(name) : Strings{}; }

std::optional<std::string> Arguments::value(std::string_view name) const {
    if (!has(name)) return std::nullopt;
    return options.at(name).back();
}

unsigned Arguments::positiveNumber(std::string_view name, unsigned fallback) const {
    const auto text = value(name);
    if (!text) return fallback;
    const int64_t number = parseInteger(*text).value_or(0);
    if (number < 1 || number > 1'000'000) fail("{} must be a whole number from 1 to 1000000, not '{}'", name, *text);
    return static_cast<unsigned>(number);
}

const std::vector<Option>& commonOptions() {
    static const std::vector<Option> options{
        {"-C", "DIR", "Run as if started in DIR"},
        {"--config", "FILE", "Read this file instead of repogate.yaml"},
        {"--format", "text|json|sarif|github|gitlab|junit", "How to print the result (default: text)"},
        {"--staged", "", "Check the index: the commit being made"},
        {"--rev", "REV", "Check a commit"},
        {"--fix", "", "Mend what has one right answer, then report the rest"},
        {"--jobs", "N", "Threads to use (default: all cores)"},
        {"-D", "NAME=VALUE", "Set a CMake variable, or ${NAME} in a suite", true},
        {"--build-dir", "DIR", "Take CTest's list from this configured build"},
        {"--verbose", "", "Show every finding, and list what was not checked"},
        {"--color", "auto|always|never", "Colour the text (default: on a terminal, unless NO_COLOR is set)"},
        {"--version", "", "Print the version"},
        {"--help", "", "Print this help"},
        {"-h", "", "The same as --help"},
    };
    return options;
}

int runProgram(std::string_view program, const std::vector<Command>& commands, int argc, char** argv) {
    ignoreWriteSignals();
    try {
        return dispatch(program, commands, Strings(argv + 1, argv + argc));
    } catch (const std::bad_alloc&) {
        printError(formatted("{}: out of memory\n", program));
    } catch (const std::exception& error) {
        for (const std::string_view line : splitLines(error.what()))
            printError(formatted("{}: {}\n", program, printable(line)));
    }
    return 2;
}

} // namespace repogate
