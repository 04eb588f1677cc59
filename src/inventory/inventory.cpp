#include "inventory/inventory.h"

#include "base/paths.h"
#include "inventory/ctest_join.h"
#include "scan/scanner.h"

#include <array>
#include <numeric>

namespace repogate {
namespace {

Scanner makeScanner(const Project& project) {
    Scanner scanner(project.config().tests);
    for (const Framework& framework : allFrameworks()) {
        for (const FileId id : framework.settingsFiles.empty() ? FileIds{} : project.ownFiles()) {
            if (!isAmong(baseName(project.files().path(id)), framework.settingsFiles)) continue;
            scanner.readRunnerSettings(framework, project.files().text(id).value_or(""));
        }
    }
    return scanner;
}

Test wholeFileTest(std::string_view path, std::string_view text) {
    Test test{.parts = std::string(path),
              .framework = &frameworkNamed("script"),
              .line = 1,
              .end = static_cast<uint32_t>(text.size())};
    const auto isCode = [](std::string_view line) { return !trimmed(line).empty() && !trimmed(line).starts_with('#'); };
    if (!anyOf(splitLines(text), isCode)) test.worsen(TestState::Empty, "it holds only comments");
    if (std::string ids = taggedIds(text); !ids.empty()) test.editMore().tags.push_back(std::move(ids));
    return test;
}

} // namespace

Inventory::Inventory(const Project& project) : files_(project.files()) {
    // CMake files are evaluated on one core, so the sources are scanned meanwhile.
    const std::array<std::function<void()>, 2> halves{[&] { addDeclaredTests(project); },
                                                      [&] { project.fact<cmake::AllBranches>(); }};
    project.inParallel(halves.size(), [&](size_t i) { halves[i](); });
    CTestJoin(project, *this).join();
}

void Inventory::addDeclaredTests(const Project& project) {
    const Scanner scanner = makeScanner(project);
    const Globs& scripts = project.config().tests.files;
    const auto isManifest = [](std::string_view path) { return baseName(path) == "cabin.toml"; };
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) {
        const std::string_view path = files_.path(id);
        return !scanner.mayDeclareTests(path) && !isManifest(path) && !anyCovers(scripts, path);
    });

    std::vector<ScannedFile> scanned(ids.size());
    std::map<FileId, std::vector<Strings>> sourcesOfTargets;
    std::mutex mutex;
    project.forEachText(ids, [&](size_t i, std::string_view text) {
        const std::string_view path = files_.path(ids[i]);
        if (isManifest(path)) {
            const std::lock_guard lock(mutex);
            scanned[i].tests = scanCabinManifest(text, sourcesOfTargets[ids[i]]);
        } else if (anyCovers(scripts, path)) {
            scanned[i].tests = {wholeFileTest(path, text)};
        } else {
            scanned[i] = scanner.scan(path, text);
        }
    });

    size_t count = 0;
    for (const ScannedFile& file : scanned) count += file.tests.size();
    tests.reserve(count + count / 16 + 1024);
    firstInFile_.resize(files_.size() + 1);
    for (size_t i = 0; i < ids.size(); ++i) {
        firstInFile_[ids[i] + 1] = static_cast<TestId>(scanned[i].tests.size());
        for (Test& test : scanned[i].tests) tests.emplace_back(std::move(test)).file = ids[i];
        for (SuiteInstance& instance : scanned[i].instances) instances_.emplace_back(std::move(instance)).file = ids[i];
        scanned[i] = {};
    }
    std::partial_sum(firstInFile_.begin(), firstInFile_.end(), firstInFile_.begin());

    for (const auto& [manifest, sourcesOfEach] : sourcesOfTargets) {
        for (size_t i = 0; i < sourcesOfEach.size(); ++i) {
            for (const std::string& source : sourcesOfEach[i]) {
                const FileId file = files_.resolve(joinPath(folderOf(files_.path(manifest)), source)).file;
                if (file != noFile) runnersOfFile[file].push_back(static_cast<TestId>(rangeIn(manifest).begin + i));
            }
        }
    }
    StringSet instantiated;
    for (const SuiteInstance& instance : instances_) instantiated.insert(instance.suite);
    for (Test& test : tests) {
        if (test.needsInstance && !instantiated.contains("") && !instantiated.contains(test.partList()[0])) {
            test.worsen(TestState::Disabled, "its suite is never instantiated");
            test.isHidden = true;
        }
    }
}

Place Inventory::placeOf(const CTestEntry& entry) const {
    if (entry.isDiscovered && entry.test != noTest) return placeOf(tests[entry.test]);
    return entry.file == noFile ? Place{"CMakeLists.txt"} : files_.place(entry.file, entry.offset);
}

} // namespace repogate
