#include "repo/root.h"

#include "base/disk.h"
#include "base/paths.h"
#include "base/text.h"

namespace repogate {

Root findRoot(const std::string& start) {
    const std::string real = realPath(start);
    const auto has = [](const std::string& folder, std::string_view name) {
        return diskStatus((folder + '/').append(name)).kind != DiskKind::Absent;
    };
    std::optional<std::string> configured;
    // Found here, not by `git rev-parse`: starting git once more would double the start-up time.
    for (std::string folder = real; !folder.empty(); folder = std::string(folderOf(folder))) {
        if (!configured && has(folder, configFileName)) configured = folder;
        if (has(folder, ".git")) return {configured.value_or(folder), folder};
    }
    return {configured.value_or(real), std::nullopt};
}

std::optional<std::string> pathInRoot(const Root& root, const std::string& argument) {
    const std::string_view rootPath = trimmed(root.path, "/");
    std::string absolute = joinPath(realPath("."), argument);
    auto normal = normalPath(absolute);
    if (normal && !isWithin(*normal, rootPath) && diskStatus(absolute).kind != DiskKind::Absent) {
        normal = normalPath(realPath(absolute));
    }
    if (!normal || !isWithin(*normal, rootPath)) return std::nullopt;
    return std::string(trimmed(std::string_view(*normal).substr(rootPath.size()), "/"));
}

} // namespace repogate
