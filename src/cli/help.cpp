#include "cli/help.h"

#include "base/error.h"
#include "base/version.h"

namespace repogate {
namespace {

constexpr std::string_view tagline = "checks what a repository claims about itself, with no build";
constexpr std::string_view exitStatuses = "0 no errors (warnings may remain), 1 errors, 2 could not check";

std::string spelling(const Option& option) {
    return std::string(trimmed(formatted("{} {}", option.name, option.value)));
}

std::string explanation(const Option& option) {
    return formatted("{}{}", option.help, option.repeats ? " (repeatable)" : "");
}

std::string helpRow(std::string_view term, std::string_view meaning) {
    constexpr size_t width = 22;
    return term.size() < width ? formatted("  {:<{}}{}\n", term, width, meaning)
                               : formatted("  {}\n  {:<{}}{}\n", term, "", width, meaning);
}

std::string optionsHelp(std::string_view title, const std::vector<Option>& options) {
    std::string text = options.empty() ? "" : formatted("\n{}:\n", title);
    for (const Option& option : options) text += helpRow(spelling(option), explanation(option));
    return text;
}

std::string examplesHelp(std::string_view invocation, const Command& command) {
    std::string text = "\nExamples:\n";
    for (const std::string& example : command.examples)
        text += formatted("  {}\n", trimmed(formatted("{} {}", invocation, example)));
    return text;
}

std::string roff(std::string_view text) { return "\\&" + replaced(replaced(text, "\\", "\\e"), "-", "\\-"); }

std::string roffOptions(const std::vector<Option>& options) {
    std::string page;
    for (const Option& option : options)
        page += formatted(".TP\n\\fB{}\\fR\n{}\n", roff(spelling(option)), roff(explanation(option)));
    return page;
}

std::string optionNames(const std::vector<Option>& options) {
    Views names;
    for (const Option& option : options) names.push_back(option.name);
    return joined(names, " ");
}

std::string bashCompletion(std::string_view program, const std::vector<Command>& commands) {
    Views names;
    std::string ownOptions;
    for (const Command& command : commands) {
        names.push_back(command.name);
        ownOptions += formatted("        {}) words=\"{}\"; commands= ;;\n", command.name, optionNames(command.options));
    }
    std::string choices;
    for (const Option& option : commonOptions()) {
        if (!contains(option.value, '|')) continue;
        choices += formatted("    {}) words=\"{}\" ;;\n", option.name, replaced(option.value, "|", " "));
    }
    return formatted(R"sh(_{0}() {{
    local word words= commands="{1}" current="${{COMP_WORDS[COMP_CWORD]}}"
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case "$word" in
{2}        esac
    done
    case "$current" in
    -*) words="$words {3}" ;;
    *) words="$commands" ;;
    esac
    case "${{COMP_WORDS[COMP_CWORD-1]}}" in
{4}    esac
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _{0} {0}
)sh",
                     program, joined(names, " "), ownOptions, optionNames(commonOptions()), choices);
}

std::string fishOptions(std::string_view start, const std::vector<Option>& options) {
    std::string script;
    for (const Option& option : options) {
        const std::string_view kind = option.name.starts_with("--") ? "-l" : option.name.size() == 2 ? "-s" : "-o";
        const std::string value = contains(option.value, '|')
                                      ? formatted(" -x -a '{}'", replaced(option.value, "|", " "))
                                      : std::string(option.value.empty() ? "" : " -r");
        script +=
            formatted("{} {} {}{} -d {}\n", start, kind, trimmed(option.name, "-"), value, shellQuoted(option.help));
    }
    return script;
}

std::string fishCompletion(std::string_view program, const std::vector<Command>& commands) {
    const std::string start = formatted("complete -c {}", program);
    std::string script = fishOptions(start, commonOptions());
    for (const Command& command : commands) {
        script +=
            formatted("{} -n __fish_use_subcommand -a {} -d {}\n", start, command.name, shellQuoted(command.summary));
        script +=
            fishOptions(formatted("{} -n '__fish_seen_subcommand_from {}'", start, command.name), command.options);
    }
    return script;
}

} // namespace

std::string programHelp(std::string_view program, const std::vector<Command>& commands) {
    std::string text =
        formatted("{0} {1}.\n\nUsage: {0} [COMMAND] [OPTIONS] [PATH...]\n\nCommands:\n", program, tagline);
    for (const Command& command : commands) text += helpRow(command.name, command.summary);
    return text + optionsHelp("Options", commonOptions()) + examplesHelp(program, commands.front()) +
           formatted("\n'{} COMMAND --help' says more. Exit status: {}.\n", program, exitStatuses);
}

std::string commandHelp(std::string_view invocation, const Command& command) {
    return formatted("{}.\n\nUsage: {}\n", command.summary,
                     trimmed(formatted("{} [OPTIONS] {}", invocation, command.operands))) +
           optionsHelp("Options", command.options) + optionsHelp("Common options", commonOptions()) +
           examplesHelp(invocation, command) + formatted("\nExit status: {}.\n", exitStatuses);
}

std::string manPage(std::string_view program, const std::vector<Command>& commands) {
    std::string page = formatted(".TH {0} 1 \"\" \"{1} {2}\"\n.SH NAME\n{1} \\- {3}\n.SH SYNOPSIS\n.B {1}\n"
                                 "[COMMAND] [OPTIONS] [PATH...]\n.SH OPTIONS\n{4}.SH COMMANDS\n",
                                 uppered(program), program, version, tagline, roffOptions(commonOptions()));
    for (const Command& command : commands) {
        page += formatted(".SS {} {}\n{}.\n{}.PP\n.nf\n", command.name, command.operands, roff(command.summary),
                          roffOptions(command.options));
        for (const std::string& example : command.examples)
            page += roff(formatted("{} {} {}\n", program, command.name, example));
        page += ".fi\n";
    }
    return page + formatted(".SH EXIT STATUS\n{}.\n", exitStatuses);
}

std::string completionScript(std::string_view shell, std::string_view program, const std::vector<Command>& commands) {
    if (shell == "bash") return bashCompletion(program, commands);
    if (shell == "zsh") return "autoload -U +X bashcompinit && bashcompinit\n" + bashCompletion(program, commands);
    return fishCompletion(program, commands);
}

} // namespace repogate
