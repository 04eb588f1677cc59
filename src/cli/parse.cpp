// The only file that includes CLI11, which is slow to compile.
#include "base/error.h"
#include "base/nearest.h"
#include "cli/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace repogate {
namespace {

// CLI11 has no long options with one dash, as CTest's -LE is.
std::string parserSpelling(std::string_view word) { return word == "-LE" ? "--LE" : std::string(word); }

CLI::Option* declare(CLI::App& parser, const Option& option) {
    if (option.value.empty()) return parser.add_flag(parserSpelling(option.name));
    CLI::Option* declared = parser.add_option(parserSpelling(option.name));
    if (option.value.ends_with("...")) declared->expected(1, -1)->allow_extra_args();
    return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void checkValues(const Option& option, const Strings& values) {
    if (!contains(option.value, '|')) return;
    for (const std::string& value : values) {
        if (!isAmong(value, split(option.value, '|'))) {
            fail("{} must be one of {}, not '{}'", option.name, replaced(option.value, "|", ", "), value);
        }
    }
}

} // namespace

Arguments parseArguments(const Command& command, const Strings& words) {
    Arguments arguments;
    if (words.empty()) return arguments;
    std::vector<Option> options = command.options;
    options.insert(options.end(), commonOptions().begin(), commonOptions().end());

    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::vector<CLI::Option*> declared;
    Views names;
    for (const Option& option : options) {
        declared.push_back(declare(parser, option));
        names.push_back(option.name);
    }
    Strings reversed;
    std::transform(words.rbegin(), words.rend(), std::back_inserter(reversed), parserSpelling);
    try {
        parser.parse(reversed);
    } catch (const CLI::ParseError& error) {
        fail("{}", error.what());
    }

    for (size_t i = 0; i < options.size(); ++i) {
        if (declared[i]->count() == 0) continue;
        checkValues(options[i], declared[i]->results());
        arguments.options[options[i].name] = declared[i]->results();
    }
    bool optionsHaveEnded = false;
    for (const std::string& word : parser.remaining()) {
        if (word == "--" && !std::exchange(optionsHaveEnded, true)) continue;
        if (word.starts_with('-') && !optionsHaveEnded) fail("unknown option '{}'{}", word, didYouMean(word, names));
        if (command.operands.empty()) fail("{} takes no argument such as '{}'", command.name, word);
        arguments.operands.push_back(word);
    }
    return arguments;
}

} // namespace repogate
