#pragma once

#include "base/process.h"

#include <mutex>

namespace repogate {

// Runs git for a project, which may be a subfolder of its repository. Nothing here lets git run a program that the
// repository names, or use the network.
class Git {
public:
    Git(std::string topLevel, std::string prefix) : topLevel_(std::move(topLevel)), prefix_(std::move(prefix)) {}

    // The project's folder within the repository; empty at the top.
    [[nodiscard]] const std::string& prefix() const { return prefix_; }
    // Git's own path for one of the project's, and the way back. Nothing when it lies outside the project.
    [[nodiscard]] std::string repositoryPath(std::string_view path) const;
    [[nodiscard]] std::optional<std::string_view> projectPath(std::string_view path) const;

    // Throws Error, with git's words, when git fails.
    [[nodiscard]] std::string run(const Strings& arguments, std::string_view input = {}) const;
    [[nodiscard]] std::optional<std::string> tryRun(const Strings& arguments) const;
    // The full name of a commit, if there is one by this name.
    [[nodiscard]] std::optional<std::string> commitNamed(std::string_view revision) const;

    // Safe on threads. Throws Error when the object is absent or over `limit`.
    void readBlob(std::string_view object, std::string& bytes, size_t limit) const;

private:
    [[nodiscard]] Program program(const Strings& arguments) const;

    std::string topLevel_;
    std::string prefix_;
    mutable std::mutex blobsMutex_;
    mutable std::optional<Coprocess> blobs_;
};

// The records of git's `-z` output.
Views nulRecords(std::string_view output);

} // namespace repogate
