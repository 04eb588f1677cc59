// Which files of C++ tests no configuration builds.
#include "base/paths.h"
#include "cmake/interpreter.h"
#include "inventory/ctest_join.h"

namespace repogate {
namespace {

// The condition under which the model's commands name the file; nothing when none does.
std::optional<std::string> namedUnder(const cmake::Model& model, FileId id, std::string_view path) {
    if (const auto named = model.namedSources.find(id); named != model.namedSources.end()) return named->second;
    const std::string absolute = joinPath(cmake::sourceRoot, path);
    for (const auto& [pattern, condition] : model.namedPatterns) {
        if (wildcardMatch(pattern, absolute)) return condition;
    }
    // A wrapper that is not defined here may make `parser` into test_parser.cpp.
    const std::string_view stem = stemOf(path);
    const size_t first = stem.find_first_of("_-");
    for (const std::string_view word : {stem, stem.substr(first + 1), stem.substr(0, stem.find_last_of("_-"))}) {
        if (const auto named = model.namedStems.find(word); named != model.namedStems.end()) return named->second;
    }
    return std::nullopt;
}

// Whether CMake is how this folder's tests are meant to be built. If not, nothing can be said of them.
bool isSpokenOf(const Project& project, std::string_view path) {
    static const Regex startsProject(R"((?im)^\s*project\s*\()");
    const Snapshot& files = project.files();
    std::string_view folder = folderOf(path);
    while (!folder.empty() && files.find(joinPath(folder, "CMakeLists.txt")) == noFile) folder = folderOf(folder);
    const FileId listFile = files.resolve(joinPath(folder, "CMakeLists.txt")).file;
    const std::string_view text = listFile == noFile ? "" : files.text(listFile).value_or("");
    const bool isReached = project.fact<cmake::Configured>().listFiles.contains(listFile) ||
                           project.fact<cmake::AllBranches>().listFiles.contains(listFile);
    if (!isReached && startsProject.foundIn(text)) return false; // a project of its own
    const std::string way = relativePath(folder, folderOf(path));
    return contains(text, baseName(path)) ||
           (way == "." ? !folder.empty() : contains(text, way + '/') || (!isReached && contains(text, "GLOB")));
}

} // namespace

void judgeUnbuiltFiles(const Project& project, const std::unordered_map<FileId, FileIds>& includedTestFiles,
                       Inventory& inventory) {
    const Snapshot& files = project.files();
    const auto& configured = project.fact<cmake::Configured>();
    const auto& allBranches = project.fact<cmake::AllBranches>();
    std::unordered_set<FileId> included;
    for (const auto& [includer, ids] : includedTestFiles) included.insert(ids.begin(), ids.end());

    std::unordered_set<std::string_view> foldersWithBuiltTests;
    FileIds unnamed;
    const auto worsenAll = [&](FileId id, TestState state, std::string_view why) {
        for (size_t test = inventory.rangeIn(id).begin; test < inventory.rangeIn(id).end; ++test)
            inventory.tests[test].worsen(state, why);
    };
    for (FileId id = 0; id < files.size(); ++id) {
        const std::string_view path = files.path(id);
        if (inventory.rangeIn(id).size() == 0 || !cmake::isCompiledSource(path) || included.contains(id)) continue;
        if (namedUnder(configured, id, path)) {
            foldersWithBuiltTests.insert(folderOf(path));
        } else if (const auto condition = namedUnder(allBranches, id, path)) {
            foldersWithBuiltTests.insert(folderOf(path));
            worsenAll(id, TestState::Conditional, condition->empty() ? "another CMake configuration" : *condition);
        } else {
            unnamed.push_back(id);
        }
    }
    for (const FileId id : unnamed) {
        if (!foldersWithBuiltTests.contains(folderOf(files.path(id))) && !isSpokenOf(project, files.path(id))) continue;
        if (allBranches.isComplete) {
            worsenAll(id, TestState::Unbuilt, "no CMake command names or globs its file");
        } else {
            worsenAll(id, TestState::Conditional, "no CMake command that could be evaluated names its file");
        }
    }
}

} // namespace repogate
