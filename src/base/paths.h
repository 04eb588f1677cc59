#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Paths as git spells them: relative to the root, with `/`. The root itself is "".
namespace repogate {

std::string_view baseName(std::string_view path);
std::string_view folderOf(std::string_view path);
// With its dot; empty when there is none.
std::string_view extensionOf(std::string_view path);
std::string_view stemOf(std::string_view path);
// An absolute `name` stands for itself.
std::string joinPath(std::string_view folder, std::string_view name);
// Resolves `.`, `..` and repeated slashes by text alone, from the root. Nothing when the path climbs out of it.
std::optional<std::string> normalPath(std::string_view path);
// The way from a folder to a path, with `..` as needed.
std::string relativePath(std::string_view fromFolder, std::string_view path);
// Whether `path` is `folder` or lies under it.
bool isWithin(std::string_view path, std::string_view folder);
// Whether `tail` is the last whole components of `path`.
bool hasTail(std::string_view path, std::string_view tail);

// Whether the name of some folder above the path fits one of the lower-case wildcard patterns, in any letter case.
bool isUnderFolderLike(std::string_view path, const std::vector<std::string>& patterns);

} // namespace repogate
