// Rules on files that may be tracked, but not as they are.
#include "base/digest.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "checks/artifacts/rules.h"
#include "claims/vocabulary.h"
#include "infer/file_kinds.h"
#include "inventory/inventory.h"

#include <atomic>

namespace repogate {
namespace {

FileIds testSourcesAndCMakeFiles(const Project& project) {
    const auto& inventory = project.fact<Inventory>();
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) {
        const std::string_view path = project.files().path(id);
        const bool isHelper = languageOf(path) != nullptr && anyOf(split(folderOf(path), '/'), isTestFolderName);
        return inventory.rangeIn(id).size() == 0 && !isHelper && baseName(path) != "CMakeLists.txt" &&
               !path.ends_with(".cmake");
    });
    return ids;
}

} // namespace

void reportLargeFiles(const Project& project, Findings& findings) {
    const auto limit = project.config().artifacts.maxSize;
    if (!limit) return;
    const std::vector<uint64_t> sizes = project.files().sizes();
    for (FileId id = 0; id < sizes.size(); ++id) {
        if (sizes[id] <= *limit || project.isExcluded(id)) continue;
        findings.add("artifacts/too-large", project.files().wholeFile(id), project.files().path(id),
                     "{} bytes is over the limit of {}", sizes[id], *limit);
    }
}

void reportCaseClashes(const Project& project, Findings& findings) {
    const Snapshot& files = project.files();
    // Only a name that lower case changes can clash, with that lower-case name or with another like itself.
    StringMap<Views> spellings;
    std::string_view previous;
    for (FileId id = 0; id < files.size(); previous = files.path(id++)) {
        for (std::string_view entry = files.path(id); !isWithin(previous, entry); entry = folderOf(entry)) {
            const std::string_view name = baseName(entry);
            if (allOf(name, [](char c) { return isAscii(c) && !isUpper(c); }) || project.isExcluded(id)) continue;
            if (std::string lower = joinPath(folderOf(entry), unicodeLowered(name)); lower != entry)
                spellings[std::move(lower)].push_back(entry);
        }
    }
    for (auto& [lower, group] : spellings) {
        if (files.find(lower) != noFile || files.isFolder(lower)) group.emplace_back(lower);
        if (group.size() < 2) continue;
        findings.add("artifacts/case-clash", {std::string(group[0])}, group[0], "{} differ only in letter case",
                     joined(group, " and "));
    }
}

void reportBrokenSymlinks(const Project& project, Findings& findings) {
    const Snapshot& files = project.files();
    for (FileId id = 0; id < files.size(); ++id) {
        if (files.file(id).kind != FileKind::Symlink || project.isExcluded(id) || isFixture(files.path(id)) ||
            !files.resolve(files.path(id)).isMissing())
            continue;
        findings.add("artifacts/broken-symlink", files.wholeFile(id), files.path(id),
                     "this link leads to nothing tracked");
    }
}

void reportPins(const Project& project, Findings& findings) {
    const Snapshot& files = project.files();
    for (const auto& [path, pin] : project.config().artifacts.pins) {
        findings.count("pins", 1);
        const FileId id = files.resolve(path).file;
        if (id == noFile) {
            findings.add("artifacts/pin", pin.place, path, "{} is pinned but not tracked", path);
            continue;
        }
        try {
            std::string bytes;
            files.readBytes(id, bytes, limits::resultFileBytes);
            if (const std::string digest = sha256(bytes); digest != pin.value) {
                findings.add("artifacts/pin", {path}, path, "its SHA-256 is {}, not the one pinned at {}", digest,
                             describe(pin.place));
            }
        } catch (const Error& error) {
            files.recordUnreadable(id, error);
        }
    }
}

void reportOrphanFixtures(const Project& project, Findings& findings) {
    Views fixtures;
    for (const auto& glob : project.config().artifacts.fixtures) append(fixtures, project.entriesMatching(glob));
    if (fixtures.empty()) return;
    sortUnique(fixtures);
    std::erase_if(fixtures, [](std::string_view path) { return baseName(path).starts_with('.'); });
    findings.count("fixtures", fixtures.size());

    // One pass over each source, however many fixtures there are.
    std::unordered_map<std::string_view, std::vector<size_t>> byFirstWord;
    for (size_t i = 0; i < fixtures.size(); ++i) {
        const std::string_view name = baseName(fixtures[i]);
        byFirstWord[name.substr(0, std::max<size_t>(1, wordEnd(name, 0)))].push_back(i);
    }
    const FileIds sources = testSourcesAndCMakeFiles(project);
    std::vector<std::atomic<bool>> isNamed(fixtures.size());
    project.forEachText(sources, [&](size_t source, std::string_view text) {
        for (size_t at = 0, end = 0; at < text.size(); at = end) {
            end = std::max(at + 1, wordEnd(text, at));
            const auto found = byFirstWord.find(Span{at, end}.of(text));
            for (size_t k = 0; found != byFirstWord.end() && k < found->second.size(); ++k) {
                const std::string_view fixture = fixtures[found->second[k]];
                const std::string_view name = baseName(fixture);
                if (text.substr(at).starts_with(name) && !isWordChar(charAt(text, at + name.size())) &&
                    !isWithin(project.files().path(sources[source]), fixture)) {
                    isNamed[found->second[k]] = true;
                }
            }
        }
    });
    for (size_t i = 0; i < fixtures.size(); ++i) {
        if (!isNamed[i])
            findings.add("artifacts/orphan-fixture", {std::string(fixtures[i])}, fixtures[i],
                         "no test source or CMake file names {}", baseName(fixtures[i]));
    }
}

} // namespace repogate
