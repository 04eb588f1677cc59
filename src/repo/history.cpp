#include "repo/history.h"

#include "base/paths.h"

namespace repogate {

Renames::Renames(const Snapshot& snapshot, bool wholeHistory) : snapshot_(snapshot) {
    const Git* git = snapshot.git();
    if (git == nullptr) return;
    const auto ask = [&](Strings command) {
        command.insert(command.begin() + 1, {"-z", "-M", "--name-status", "--no-ext-diff", "--no-textconv"});
        // This fails before the first commit, when nothing can have been renamed.
        add(git->tryRun(command).value_or(""));
    };
    const bool isCommit = snapshot.view().kind == View::Kind::Commit;
    if (!isCommit) ask({"diff-index", "--cached", "HEAD", "--"});
    // Not both: with a filter, git would walk back until that many commits had passed it.
    ask({"log", "--format=", wholeHistory ? "--diff-filter=R" : "--max-count=5",
         isCommit ? snapshot.view().revision : "HEAD", "--"});
    for (const auto& [oldPath, newPath] : latestName_) oldPathsByName_.emplace(baseName(oldPath), oldPath);
}

// Newest first, so the first rename seen of a path is its latest.
void Renames::add(std::string_view nameStatus) {
    const Views records = nulRecords(nameStatus);
    for (size_t i = 0; i + 2 < records.size(); i += records[i].starts_with('R') ? 3 : 2) {
        if (!records[i].starts_with('R')) continue;
        const auto from = snapshot_.git()->projectPath(records[i + 1]);
        const auto to = snapshot_.git()->projectPath(records[i + 2]);
        if (from && to) latestName_.emplace(*from, *to);
    }
}

std::optional<std::string> Renames::followFile(std::string_view oldPath) const {
    for (size_t steps = 0; steps < limits::nesting; ++steps) {
        const auto renamed = latestName_.find(oldPath);
        if (renamed == latestName_.end()) break;
        if (snapshot_.find(renamed->second) != noFile) return renamed->second;
        oldPath = renamed->second;
    }
    return std::nullopt;
}

std::optional<std::string> Renames::newPathOf(std::string_view oldPath) const {
    if (auto file = followFile(oldPath)) return file;
    // A folder moved if all that moved out of it went to one place.
    std::optional<std::string> folder;
    for (auto entry = latestName_.lower_bound(std::string(oldPath) + '/');
         entry != latestName_.end() && isWithin(entry->first, oldPath); ++entry) {
        const std::string_view inner = std::string_view(entry->first).substr(oldPath.size());
        const auto moved = followFile(entry->first);
        if (!moved || !moved->ends_with(inner)) continue;
        std::string candidate = moved->substr(0, moved->size() - inner.size());
        if (folder && *folder != candidate) return std::nullopt;
        folder = std::move(candidate);
    }
    return folder;
}

std::optional<std::string> Renames::oldPathWithTail(std::string_view tail) const {
    std::optional<std::string> only;
    const auto [first, end] = oldPathsByName_.equal_range(baseName(tail));
    for (auto entry = first; entry != end; ++entry) {
        if (!hasTail(entry->second, tail)) continue;
        if (only) return std::nullopt;
        only = entry->second;
    }
    return only;
}

Checkout::Checkout(const Snapshot& snapshot) {
    if (snapshot.view().kind == View::Kind::Commit) {
        commit = snapshot.view().revision;
    } else if (snapshot.git() != nullptr) {
        commit = snapshot.git()->commitNamed("HEAD");
        if (commit) changed = pathsChangedSince(snapshot, *commit);
    }
}

Strings pathsChangedSince(const Snapshot& snapshot, const std::string& commit) {
    const Git& git = *snapshot.git();
    Strings command{
        "diff", "-z", "--name-only", "--no-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty"};
    // To compare the work tree git would run the repository's own filter programs, so each is turned off.
    const std::string filters =
        git.tryRun({"config", "-z", "--local", "--includes", "--name-only", "--get-regexp", "^filter\\."}).value_or("");
    for (const std::string_view key : nulRecords(filters))
        command.insert(command.begin(), {"-c", formatted("{}=", key)});
    if (snapshot.view().kind == View::Kind::Index) command.emplace_back("--cached");
    command.push_back(commit);
    if (snapshot.view().kind == View::Kind::Commit) command.push_back(snapshot.view().revision);
    command.emplace_back("--");

    const std::string output = git.run(command);
    Strings paths;
    for (const std::string_view record : nulRecords(output)) {
        if (const auto path = git.projectPath(record)) paths.emplace_back(*path);
    }
    return paths;
}

} // namespace repogate
