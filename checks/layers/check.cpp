#include "checks/layers/check.h"

#include "base/paths.h"
#include "scan/includes.h"
#include "scan/lexer.h"

#include <atomic>

namespace repogate {
namespace {

class Layering {
public:
    explicit Layering(const Project& project) : project_(project), layerOf_(project.files().size()) {
        // Where layers overlap, the longer pattern is the more particular.
        std::vector<size_t> patternLength(layerOf_.size());
        for (const LayerSettings& layer : project.config().layers) {
            bool hasFiles = false;
            for (const Glob& glob : layer.paths) {
                for (const FileId id : project.files().under(glob.fixedFolder())) {
                    if (!glob.covers(project.files().path(id))) continue;
                    hasFiles = true;
                    if (glob.pattern().size() < patternLength[id]) continue;
                    patternLength[id] = glob.pattern().size();
                    layerOf_[id] = &layer;
                }
            }
            if (!hasFiles) fail("{}: the layer {} has no tracked file", describe(layer.place), layer.name);
        }
    }

    [[nodiscard]] FileIds sources() const {
        FileIds ids;
        for (FileId id = 0; id < layerOf_.size(); ++id) {
            const Language* language = layerOf_[id] != nullptr ? languageOf(project_.files().path(id)) : nullptr;
            if (language != nullptr && language->name == "c" && project_.isReadable(id)) ids.push_back(id);
        }
        return ids;
    }

    // Why the file may not include the header, if it may not.
    [[nodiscard]] std::optional<std::string> objection(FileId file, std::string_view header) const {
        const LayerSettings& own = *layerOf_[file];
        for (const std::string& pattern : own.forbid) {
            if (wildcardMatch(pattern, header) || wildcardMatch(pattern, baseName(header)))
                return formatted("the layer {} forbids {}", own.name, pattern);
        }
        const FileIds candidates = find(file, header);
        const auto isAllowed = [&](FileId id) {
            return layerOf_[id] == nullptr || layerOf_[id] == &own || isAmong(layerOf_[id]->name, own.uses);
        };
        // Without the include paths, any of several files of that name could be the one.
        if (candidates.empty() || anyOf(candidates, isAllowed)) return std::nullopt;
        return formatted("the layer {} does not use the layer {}", own.name, layerOf_[candidates[0]]->name);
    }

private:
    [[nodiscard]] FileIds find(FileId from, std::string_view written) const {
        const Snapshot& files = project_.files();
        const std::string header = replaced(written, "\\", "/");
        if (const FileId near = files.resolve(joinPath(folderOf(files.path(from)), header)).file; near != noFile)
            return {near};
        std::string_view tail = header;
        while (tail.starts_with("../") || tail.starts_with("./")) tail.remove_prefix(tail.find('/') + 1);
        FileIds found;
        for (const std::string_view path : project_.pathIndex().withTail(tail)) {
            if (const FileId id = files.resolve(path).file; id != noFile) found.push_back(id);
        }
        return found;
    }

    const Project& project_;
    std::vector<const LayerSettings*> layerOf_;
};

Idle checkLayers(const Project& project, Findings& findings) {
    if (project.config().layers.empty()) return "the configuration has no 'layers:'";
    const Layering layering(project);
    const FileIds sources = layering.sources();
    if (sources.empty()) fail("{}: no layer has a C or C++ file", describe(project.config().layers[0].place));
    std::atomic<size_t> includes = 0;
    std::mutex mutex;
    project.forEachText(sources, [&](size_t i, std::string_view text) {
        for (const std::string_view header : findIncludes(text)) {
            ++includes;
            const auto objection = layering.objection(sources[i], header);
            if (!objection) continue;
            const std::lock_guard lock(mutex);
            findings
                .add("layers/forbidden-include", project.files().place(sources[i], offsetIn(text, header)), header,
                     "includes {}, but {}", header, *objection)
                .group = *objection + std::string(header);
        }
    });
    findings.count("layers", project.config().layers.size());
    findings.count("files", sources.size());
    findings.count("includes", includes);
    return {};
}

} // namespace

Check layersCheck() { return {"layers", "Check that each layer includes only those that it may use", checkLayers}; }

} // namespace repogate
