#include "runner/baseline.h"

#include "base/paths.h"
#include "base/supervise.h"
#include "config/settings_file.h"
#include "formats/yaml.h"
#include "project/writing.h"

namespace repogate {
namespace {

std::optional<std::string> baselineText(const Snapshot& files, const std::string& path) {
    if (files.disk().status(path).kind == DiskKind::Absent) return std::nullopt;
    return readTextFile(pathOnDisk(files, path));
}

bool isForThisPlatform(const SettingsFile& file, const Node& platforms) {
    const Views names{"linux", "macos", "windows", "darwin"};
    bool isNamed = platforms.isNull();
    for (const Node* platform : file.items(platforms)) {
        const std::string_view name = names[file.choice(*platform, names)];
        isNamed = isNamed || (name == "darwin" ? "macos" : name) == platformName();
    }
    return isNamed;
}

} // namespace

Baseline::Baseline(const Snapshot& files, const SuiteSettings& suite, bool mayBeAbsent) {
    if (!suite.baseline) return;
    auto text = baselineText(files, *suite.baseline);
    if (!text && mayBeAbsent) return;
    if (!text) fail("{}: the baseline {} is not there; --census creates it", describe(suite.place), *suite.baseline);
    const SettingsFile file(*suite.baseline, std::move(*text));
    file.expectKeys(file.root(), {"min-tests", "known"});
    if (const Node& least = file.root()["min-tests"]; !least.isNull()) {
        if (!parseInteger(file.text(least)))
            file.refuse(least, formatted("'min-tests' must be a whole number such as 1300, not '{}'", least.text));
        minTests = static_cast<size_t>(file.number(least));
        minTestsPlace = file.place(least);
    }
    for (const Node* node : file.items(file.root()["known"])) {
        file.expectKeys(*node, {"test", "reason", "outcome", "platform", "until"});
        const Node& outcome = (*node)["outcome"];
        Entry entry{file.exemption(*node), file.text(file.required(*node, "test")),
                    !outcome.isNull() && file.choice(outcome, {"fail", "flaky"}) == 1};
        if (!isForThisPlatform(file, (*node)["platform"])) continue;
        if (!entry.isExpired()) index_.add(entry.test, entries.size());
        entries.push_back(std::move(entry));
    }
}

void extendBaseline(const Snapshot& files, const std::string& path, const Strings& tests) {
    const auto text = baselineText(files, path);
    if (text && tests.empty()) return;
    Strings added;
    for (const std::string& test : tests)
        added.push_back(formatted("{{test: {}, reason: ''}}", yamlScalar(escapedWildcards(test))));
    writeProjectFile(files, path, SettingsFile(path, text.value_or("")).withEntries("known", added));
}

} // namespace repogate
