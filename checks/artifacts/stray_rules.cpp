// Rules on files that should not be tracked at all.
#include "base/paths.h"
#include "checks/artifacts/gitignore.h"
#include "checks/artifacts/kinds.h"
#include "checks/artifacts/rules.h"

namespace repogate {
namespace {

struct Verdict {
    std::string_view reason; // why it is an artifact
    std::string_view folder; // when that is a folder above it
    const IgnoreRules::Rule* ignoredBy = nullptr;
};
using Strays = std::vector<std::pair<FileId, Verdict>>;

// What the folders above a file say of it. Paths come sorted, so each folder is judged once.
class FolderVerdicts {
public:
    FolderVerdicts(const ArtifactKinds& kinds, const IgnoreRules& ignores) : kinds_(kinds), ignores_(ignores) {}

    const Verdict& of(std::string_view folder) {
        while (!isWithin(folder, open_.back().first)) open_.pop_back();
        while (open_.back().first.size() < folder.size()) {
            const std::string_view inner = folder.substr(0, folder.find('/', open_.back().first.size() + 1));
            Verdict verdict = open_.back().second;
            if (const auto match = verdict.reason.empty() ? kinds_.ofFolder(inner) : ArtifactKinds::Match{};
                match.kind != nullptr) {
                verdict = {match.kind->reason, inner, verdict.ignoredBy};
            }
            if (verdict.ignoredBy == nullptr) verdict.ignoredBy = ignores_.ignoring(inner, true);
            open_.emplace_back(inner, verdict);
        }
        return open_.back().second;
    }

private:
    const ArtifactKinds& kinds_;
    const IgnoreRules& ignores_;
    std::vector<std::pair<std::string_view, Verdict>> open_{1};
};

Strays judgeFiles(const Project& project, const ArtifactKinds& kinds, const IgnoreRules& ignores, Span range) {
    const Snapshot& files = project.files();
    const ArtifactSettings& settings = project.config().artifacts;
    FolderVerdicts folders(kinds, ignores);
    Strays strays;
    for (auto id = static_cast<FileId>(range.begin); id < range.end; ++id) {
        const std::string_view path = files.path(id);
        const bool isPinned = !settings.pins.empty() && settings.pins.contains(std::string(path));
        if (project.isExcluded(id) || files.file(id).kind == FileKind::Submodule ||
            isAmong(path, project.options().resultFiles) || isPinned)
            continue;
        Verdict verdict = folders.of(folderOf(path));
        for (const auto& [glob, reason] : settings.forbid) {
            if (glob.covers(path)) verdict.reason = reason;
        }
        if (verdict.reason.empty() && files.file(id).kind == FileKind::Regular) {
            if (const auto match = kinds.ofFile(files, id); match.kind != nullptr)
                verdict = {match.kind->reason, match.folder};
        }
        if (verdict.ignoredBy == nullptr && !ignores.empty()) verdict.ignoredBy = ignores.ignoring(path, false);
        // A placeholder is how an ignored folder is kept in git.
        const bool isPlaceholder =
            verdict.ignoredBy != nullptr && (baseName(path).starts_with(".git") || baseName(path) == ".keep");
        if (!verdict.reason.empty() || (verdict.ignoredBy != nullptr && !isPlaceholder))
            strays.emplace_back(id, verdict);
    }
    return strays;
}

} // namespace

void reportStrayFiles(const Project& project, Findings& findings) {
    constexpr size_t batchSize = 2048;
    const Snapshot& files = project.files();
    const ArtifactKinds kinds;
    const IgnoreRules ignores(files);
    std::vector<Strays> batches((files.size() + batchSize - 1) / batchSize);
    project.inParallel(batches.size(), [&](size_t i) {
        batches[i] =
            judgeFiles(project, kinds, ignores, {i * batchSize, std::min<size_t>(files.size(), (i + 1) * batchSize)});
    });
    Strays strays;
    for (const Strays& batch : batches) append(strays, batch);

    std::unordered_set<std::string_view> outputFolders;
    for (const auto& [id, verdict] : strays) outputFolders.insert(verdict.folder);
    for (const auto& [id, verdict] : strays) {
        const std::string_view path = files.path(id);
        if (verdict.reason.empty()) {
            const std::string rule = formatted("{}:{}", files.path(verdict.ignoredBy->file), verdict.ignoredBy->line);
            findings.add("artifacts/ignored", files.wholeFile(id), path, "tracked, though {} ignores it", rule).group =
                rule;
            continue;
        }
        std::string_view outermost;
        for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
            // After a build in the source tree, a folder has both output and sources.
            if (outputFolders.contains(folder) && files.find(joinPath(folder, "CMakeLists.txt")) == noFile)
                outermost = folder;
        }
        Finding& finding =
            findings.add("artifacts/committed", files.wholeFile(id), path, "should not be tracked: {}", verdict.reason);
        finding.group = outermost.empty() && extensionOf(path) == ".log" ? verdict.reason : outermost;
        finding.help = formatted("git rm {}--cached -- {}", outermost.empty() ? "" : "-r ",
                                 shellQuoted(outermost.empty() ? path : outermost));
    }
}

} // namespace repogate
