#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace repogate {

constexpr std::string_view configFileName = "repogate.yaml";

struct Root {
    std::string path;                    // absolute, without links
    std::optional<std::string> topLevel; // of the git work tree
};

// The git top level above `start`, unless a nearer folder has a configuration file. With neither, `start` itself.
Root findRoot(const std::string& start);

// A path from the command line as a path of the project. Nothing when it lies outside.
std::optional<std::string> pathInRoot(const Root& root, const std::string& argument);

} // namespace repogate
