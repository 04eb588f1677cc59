#include "app/commands.h"

#include "base/console.h"
#include "catalogue/catalogue.h"
#include "checks/artifacts/check.h"
#include "checks/catalogues/check.h"
#include "checks/docs/check.h"
#include "checks/labels/check.h"
#include "checks/layers/check.h"
#include "checks/matrix/check.h"
#include "cli/help.h"
#include "infer/checks.h"

namespace repogate {
namespace {

int checkAll(const Arguments& arguments) {
    if (!arguments.has("--list")) return runChecks(arguments, allChecks());
    const Project& project = openProject(projectOptions(arguments));
    for (const std::string_view name : checksThatApply(project)) printOut(formatted("{}\n", name));
    return reportUnreadable(project);
}

int generate(const Arguments& arguments) {
    const std::string what = joined(arguments.operands, " ");
    if (!isAmong(what, Views{"man", "schema", "bash", "zsh", "fish"}))
        fail("generate takes one of man, schema, bash, zsh and fish");
    printOut(what == "man"      ? manPage("repogate", allCommands())
             : what == "schema" ? std::string(catalogueText("repogate.schema.json"))
                                : completionScript(what, "repogate", allCommands()));
    return 0;
}

} // namespace

const std::vector<Check>& allChecks() {
    static const std::vector<Check> checks{matrixCheck(),    labelsCheck(),     docsCheck(),
                                           artifactsCheck(), cataloguesCheck(), layersCheck()};
    return checks;
}

const std::vector<Command>& allCommands() {
    static const std::vector<Command> commands = [] {
        std::vector<Command> list{{"check",
                                   "[PATH...]",
                                   "Run every check that applies (the default)",
                                   {{"--list", "", "Only name the checks that apply"}},
                                   {"", "--staged", "-C ../other docs/", "--format sarif > repogate.sarif"},
                                   checkAll}};
        for (const Check& check : allChecks()) list.push_back(commandFor(check));
        append(list, std::array{initCommand(), acceptCommand(), explainCommand(), testsCommand(), traceCommand(),
                                reviewCommand(), runCommand(), auditCommand()});
        list.push_back({"generate",
                        "man|schema|bash|zsh|fish",
                        "Print the man page, the configuration's JSON Schema or shell completion",
                        {},
                        {"schema > repogate.schema.json", "bash >> ~/.bash_completion"},
                        generate});
        return list;
    }();
    return commands;
}

} // namespace repogate
