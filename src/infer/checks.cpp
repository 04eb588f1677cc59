#include "infer/checks.h"

#include "base/paths.h"
#include "cmake/model.h"
#include "infer/file_kinds.h"
#include "infer/matrices.h"

namespace repogate {

bool mostTestsHaveLabels(const Project& project) {
    if (!project.fact<cmake::Configured>().hasProject) return false;
    size_t tests = 0;
    size_t labelled = 0;
    for (const CTestEntry& entry : project.fact<Inventory>().ctest) {
        if (!entry.isListed || entry.isUnresolved) continue;
        ++tests;
        labelled += entry.labels.empty() ? 0 : 1;
    }
    return 2 * labelled > tests;
}

FileIds translationFiles(const Project& project) {
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) {
        return !project.files().path(id).ends_with(".po") || isFixture(project.files().path(id));
    });
    return ids;
}

bool isMarkdown(std::string_view path) {
    return equalIgnoringCase(extensionOf(path), ".md") || equalIgnoringCase(extensionOf(path), ".markdown");
}

FileIds markdownPages(const Project& project) {
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) { return !isMarkdown(project.files().path(id)); });
    return ids;
}

Views checksThatApply(const Project& project) {
    const Config& config = project.config();
    const Presence labels = config.labels.presence;
    const std::vector<std::pair<std::string_view, bool>> checks{
        {"matrix", !project.fact<Matrices>().list.empty()},
        {"labels", labels == Presence::Configured || (labels == Presence::Inferred && mostTestsHaveLabels(project))},
        {"docs", config.docs.presence != Presence::Off && !markdownPages(project).empty()},
        {"artifacts", config.artifacts.presence != Presence::Off},
        {"catalogues", config.catalogues ? !config.catalogues->empty() : !translationFiles(project).empty()},
        {"layers", !config.layers.empty()}};
    Views names;
    for (const auto& [name, applies] : checks) {
        if (applies) names.push_back(name);
    }
    return names;
}

} // namespace repogate
