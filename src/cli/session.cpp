#include "cli/session.h"

#include "base/console.h"
#include "base/unicode.h"
#include "project/writing.h"

#include <cstdlib>

namespace repogate {
namespace {

// A fix can uncover another, as a renamed page does its anchors.
constexpr int mostFixPasses = 4;

Report check(const Project& project, const std::vector<Check>& checks) {
    ReportBuilder builder(project);
    builder.run(checks, checks.size() == 1);
    return builder.finish();
}

// `-DNAME:BOOL=ON` is CMake's own spelling.
Definitions parseDefinitions(const Strings& words) {
    Definitions definitions;
    for (const std::string& word : words) {
        const size_t equals = word.find('=');
        if (equals == npos || equals == 0) fail("-D takes NAME=VALUE, not '{}'", word);
        definitions[word.substr(0, std::min(equals, word.find(':')))] = word.substr(equals + 1);
    }
    return definitions;
}

} // namespace

ProjectOptions projectOptions(const Arguments& arguments) {
    ProjectOptions options{.jobs = std::min(arguments.positiveNumber("--jobs", availableCores()), 256U),
                           .configFile = arguments.value("--config"),
                           .defines = parseDefinitions(arguments.values("-D")),
                           .buildDir = arguments.value("--build-dir"),
                           .fixing = arguments.has("--fix")};
    if (arguments.has("--staged")) options.view.kind = View::Kind::Index;
    if (const auto revision = arguments.value("--rev")) {
        if (arguments.has("--staged")) fail("give --staged or --rev, not both");
        options.view = {View::Kind::Commit, *revision};
    }
    if (options.fixing && options.view.kind != View::Kind::WorkTree) {
        fail("--fix changes the work tree, so it cannot go with --staged or --rev");
    }
    return options;
}

ProjectOptions projectOptionsWithPaths(const Arguments& arguments) {
    ProjectOptions options = projectOptions(arguments);
    for (const std::string& operand : arguments.operands) {
        const auto path = pathInRoot(findRoot("."), operand);
        if (!path) fail("{} is outside the repository; use -C to check another one", operand);
        options.paths.push_back(*path);
    }
    return options;
}

const Project& openProject(ProjectOptions options) {
    static auto* const opened = new std::deque<Project>;
    return opened->emplace_back(findRoot("."), std::move(options));
}

ReportStyle reportStyle(const Arguments& arguments) {
    const auto variable = [](const char* name) {
        return std::string_view(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    const std::string choice = arguments.value("--color").value_or("auto");
    const bool suitsColour = outIsTerminal() && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    return {arguments.has("--verbose"), choice == "always" || (choice == "auto" && suitsColour)};
}

int printReport(const Arguments& arguments, const Project& project, const Report& report) {
    for (const ReportFormat& format : reportFormats()) {
        if (format.name == arguments.value("--format").value_or("text")) {
            printOut(format.render(report, project.files(), reportStyle(arguments)));
        }
    }
    return report.exitStatus();
}

bool wantsJson(const Arguments& arguments) {
    const std::string format = arguments.value("--format").value_or("text");
    if (format != "text" && format != "json") fail("this command prints text or json, not {}", format);
    return format == "json";
}

int reportUnreadable(const Project& project) {
    const Report report = ReportBuilder(project).finish();
    printError(renderFindings(report, project.files(), {}));
    return report.exitStatus();
}

int runChecks(const Arguments& arguments, const std::vector<Check>& checks) {
    ProjectOptions options = projectOptionsWithPaths(arguments);
    if (checks.size() == 1) options.onlyCheck = checks[0].name;
    size_t fixed = 0;
    for (int pass = 0;; ++pass) {
        const Project& project = openProject(options);
        Report report = check(project, checks);
        const size_t applied =
            options.fixing && pass < mostFixPasses ? applyFixes(project.files(), report.findings) : 0;
        report.fixed = fixed += applied;
        if (applied == 0) return printReport(arguments, project, report);
    }
}

Command commandFor(const Check& check) {
    return {check.name,
            "[PATH...]",
            check.summary,
            {},
            {"", "--staged", "-C ../other --format json"},
            [check](const Arguments& arguments) { return runChecks(arguments, {check}); }};
}

int runCheckProgram(const Check& check, int argc, char** argv) {
    return runProgram(formatted("repogate-{}", check.name), {commandFor(check)}, argc, argv);
}

} // namespace repogate
