#include "checks/catalogues/check.h"

#include "checks/catalogues/rules.h"
#include "infer/checks.h"
#include "scan/lexer.h"

namespace repogate {
namespace {

void checkConfigured(const Project& project, const CatalogueSettings& settings, Findings& findings) {
    const FileIds catalogues = project.readableFiles({settings.path});
    if (catalogues.empty()) fail("{}: {} matches no tracked file", describe(settings.place), settings.path.pattern());
    FileIds sources = project.readableFiles(settings.sources);
    std::erase_if(sources, [&](FileId id) {
        return std::binary_search(catalogues.begin(), catalogues.end(), id) ||
               (!settings.pattern && languageOf(project.files().path(id)) == nullptr);
    });
    if (sources.empty() && !settings.sources.empty())
        fail("{}: 'sources' matches no source file", describe(settings.place));
    findings.count("catalogues", catalogues.size());
    if (settings.pattern) return checkCodes(project, *settings.pattern, catalogues, sources, findings);
    checkTranslations(project, settings, catalogues, sources, findings);
}

Idle checkCatalogues(const Project& project, Findings& findings) {
    if (const auto& configured = project.config().catalogues) {
        if (configured->empty()) return "it is turned off in the configuration";
        for (const CatalogueSettings& settings : *configured) checkConfigured(project, settings, findings);
        return {};
    }
    const FileIds catalogues = translationFiles(project);
    if (catalogues.empty()) return "no .po file is tracked, and the configuration has no 'catalogues:'";
    findings.count("catalogues", catalogues.size());
    checkTranslations(project, {Glob("")}, catalogues, {}, findings);
    return {};
}

} // namespace

Check cataloguesCheck() {
    return {"catalogues", "Check translations and lists of codes against the source", checkCatalogues};
}

} // namespace repogate
