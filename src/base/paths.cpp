#include "base/paths.h"

#include "base/glob.h"

namespace repogate {

std::string_view baseName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folderOf(std::string_view path) {
    const size_t slash = path.rfind('/');
    return path.substr(0, slash == npos ? 0 : slash);
}

std::string_view extensionOf(std::string_view path) {
    const std::string_view name = baseName(path);
    const size_t dot = name.rfind('.');
    return name.substr(dot == npos || dot == 0 ? name.size() : dot);
}

std::string_view stemOf(std::string_view path) {
    const std::string_view name = baseName(path);
    return name.substr(0, name.size() - extensionOf(name).size());
}

std::string joinPath(std::string_view folder, std::string_view name) {
    if (folder.empty() || name.starts_with('/')) return std::string(name);
    std::string path(folder);
    if (!name.empty() && !path.ends_with('/')) path += '/';
    return path.append(name);
}

std::optional<std::string> normalPath(std::string_view path) {
    std::string normal;
    normal.reserve(path.size());
    for (size_t from = 0; from < path.size();) {
        const size_t end = std::min(path.find('/', from), path.size());
        const std::string_view part = path.substr(from, end - from);
        from = end + 1;
        if (part == "..") {
            if (normal.empty()) return std::nullopt;
            normal.resize(folderOf(normal).size());
        } else if (!part.empty() && part != ".") {
            normal.append(normal.empty() ? "" : "/").append(part);
        }
    }
    return normal;
}

std::string relativePath(std::string_view fromFolder, std::string_view path) {
    std::string way;
    for (; !isWithin(path, fromFolder); fromFolder = folderOf(fromFolder)) way += "../";
    way += trimmed(path.substr(fromFolder.size()), "/");
    return way.empty() ? "." : way;
}

bool isWithin(std::string_view path, std::string_view folder) {
    return folder.empty() || (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

bool hasTail(std::string_view path, std::string_view tail) {
    return path.ends_with(tail) && (path.size() == tail.size() || path[path.size() - tail.size() - 1] == '/');
}

bool isUnderFolderLike(std::string_view path, const Strings& patterns) {
    for (path = folderOf(path); !patterns.empty() && !path.empty(); path = folderOf(path)) {
        const std::string name = lowered(baseName(path));
        if (anyOf(patterns, [&](const std::string& pattern) { return wildcardMatch(pattern, name); })) return true;
    }
    return false;
}

} // namespace repogate
