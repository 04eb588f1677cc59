#include "app/commands.h"
#include "app/selected_rows.h"
#include "audit/audit.h"
#include "base/console.h"
#include "base/unicode.h"
#include "claims/advice.h"
#include "claims/changes.h"
#include "formats/escape.h"

namespace repogate {
namespace {

std::string describeRow(const Project& project, const TracedRow& traced, bool inFull) {
    constexpr size_t shownInBrief = 10;
    const auto& inventory = project.fact<Inventory>();
    const Row& row = *traced.row;
    const std::string_view remark = !row.isClaimed     ? ""
                                    : !traced.isBacked ? "  (unbacked)"
                                    : traced.isWeak    ? "  (weak)"
                                                       : "";
    std::string text = printable(formatted("{}  {}  {}{}", row.id,
                                           row.status.empty() ? row.isClaimed ? "claimed" : "open" : row.status,
                                           describe(traceOf(project).placeOf(traced)), remark)) +
                       '\n';
    const TestIds evidence = traced.evidence();
    for (size_t i = 0; i < evidence.size() && (inFull || i < shownInBrief); ++i) {
        const Test& test = inventory.tests[evidence[i]];
        text += printable(formatted("    {}  {}{}", test.name(), describe(inventory.placeOf(test)),
                                    test.state == TestState::Active ? "" : "  " + describeState(test))) +
                '\n';
    }
    if (!inFull && evidence.size() > shownInBrief)
        text += formatted("    ... and {} more\n", evidence.size() - shownInBrief);
    for (const std::string& command : inFull ? commandsToRun(project, evidence) : Strings{})
        text += formatted("    run: {}\n", printable(command));
    return text;
}

// As Markdown, for a comment on a pull request.
std::string describeChanges(const std::vector<ClaimChange>& changes, std::string_view revision) {
    if (changes.empty()) return formatted("No claim has changed since {}.\n", markdownEscaped(revision));
    std::string text = formatted(
        "### {} changed since {}\n\n| Row | Change | Status | Live tests | Evidence lost |\n|---|---|---|---|---|\n",
        counted(changes.size(), "claim"), markdownEscaped(revision));
    for (const ClaimChange& change : changes) {
        constexpr size_t mostNamed = 5;
        Strings lost(change.lostTests.begin(),
                     change.lostTests.begin() + static_cast<ptrdiff_t>(std::min(mostNamed, change.lostTests.size())));
        if (change.lostTests.size() > mostNamed)
            lost.push_back(formatted("and {} more", change.lostTests.size() - mostNamed));
        const std::string before = change.before != nullptr ? change.before->row->status : "";
        const std::string after = change.after != nullptr ? change.after->row->status : "";
        const bool isUnbacked = change.after != nullptr && change.after->row->isClaimed && !change.after->isBacked;
        text += formatted(
            "| {} | {} | {} | {} | {} |\n", markdownEscaped(change.row().row->id), change.kind,
            markdownEscaped(before == after || before.empty()
                                ? after
                                : formatted("{} \xE2\x86\x92 {}", before, after.empty() ? "gone" : after)),
            isUnbacked ? "**unbacked**" : std::to_string(change.liveTests), markdownEscaped(joined(lost, ", ")));
    }
    return text;
}

int traceChanges(const Arguments& arguments, const Project& project, const std::string& revision) {
    ProjectOptions options = project.options();
    options.view = {View::Kind::Commit, revision};
    const Project& earlier = openProject(options);
    if (traceOf(earlier).rows.empty()) selectedRows(project, {});
    std::vector<ClaimChange> changes = changesBetween(earlier, traceOf(earlier), project, traceOf(project));
    std::erase_if(changes, [&](const ClaimChange& change) {
        return !arguments.operands.empty() && !anyOf(arguments.operands, [&](const std::string& id) {
            return equalIgnoringCase(id, change.row().row->id);
        });
    });
    if (wantsJson(arguments)) {
        JsonWriter json;
        json.beginObject().member("schema", 1).key("rows").beginArray();
        for (const ClaimChange& change : changes) {
            const Project& owner = change.after != nullptr ? project : earlier;
            writeRowMembers(owner, traceOf(owner), change.row(), nullptr, json.beginObject());
            json.member("change", change.kind)
                .member("was", change.before != nullptr ? change.before->row->status : "")
                .member("lost", change.lostTests)
                .endObject();
        }
        printOut(json.endArray().endObject().take());
    } else {
        printOut(describeChanges(changes, revision));
    }
    return std::max(reportUnreadable(project), reportUnreadable(earlier));
}

int traceRows(const Arguments& arguments) {
    const Project& project = openProject(projectOptions(arguments));
    if (const auto revision = arguments.value("--since")) return traceChanges(arguments, project, *revision);
    const bool asJson = wantsJson(arguments);
    JsonWriter json;
    json.beginObject().member("schema", 1).key("rows").beginArray();
    std::string text;
    for (const TracedRow* traced : selectedRows(project, arguments.operands)) {
        if (asJson) {
            writeRowMembers(project, traceOf(project), *traced, nullptr, json.beginObject());
            json.member("run", commandsToRun(project, traced->evidence())).endObject();
        } else {
            text += describeRow(project, *traced, !arguments.operands.empty() || arguments.has("--verbose"));
        }
    }
    printOut(asJson ? json.endArray().endObject().take() : text);
    return reportUnreadable(project);
}

} // namespace

Command traceCommand() {
    return {"trace",
            "[ID...]",
            "Show each row with its evidence, and the command that runs it",
            {{"--since", "REV", "Only the claims that changed since this commit, as Markdown"}},
            {"", "REQ-7", "--since origin/main"},
            traceRows};
}

} // namespace repogate
