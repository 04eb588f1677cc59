#include "repo/git.h"

#include "base/disk.h"
#include "base/error.h"
#include "base/paths.h"

namespace repogate {

Program Git::program(const Strings& arguments) const {
    // Always from the top level: a hook's GIT_DIR and GIT_INDEX_FILE are relative to it.
    Program git{{"git", "-C", topLevel_, "--literal-pathspecs", "-c", "core.fsmonitor=false", "-c",
                 "protocol.allow=never", "-c", "log.showSignature=false", "-c", "diff.relative=false"},
                "",
                {"GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "LC_ALL=C"}};
    git.arguments.insert(git.arguments.end(), arguments.begin(), arguments.end());
    return git;
}

std::string Git::repositoryPath(std::string_view path) const {
    const std::string whole = joinPath(prefix_, path);
    return whole.empty() ? "." : whole;
}

std::optional<std::string_view> Git::projectPath(std::string_view path) const {
    if (prefix_.empty()) return path;
    if (path.size() <= prefix_.size() || !isWithin(path, prefix_)) return std::nullopt;
    return path.substr(prefix_.size() + 1);
}

std::string Git::run(const Strings& arguments, std::string_view input) const {
    Captured result = capture(program(arguments), input);
    if (!result.succeeded()) fail("git {} failed in {}: {}", arguments[0], topLevel_, trimmed(result.err));
    return std::move(result.out);
}

std::optional<std::string> Git::tryRun(const Strings& arguments) const {
    Captured result = capture(program(arguments));
    if (!result.succeeded()) return std::nullopt;
    return std::move(result.out);
}

std::optional<std::string> Git::commitNamed(std::string_view revision) const {
    const auto name =
        tryRun({"rev-parse", "--verify", "--quiet", "--end-of-options", formatted("{}^{{commit}}", revision)});
    if (!name) return std::nullopt;
    return std::string(trimmed(*name));
}

void Git::readBlob(std::string_view object, std::string& bytes, size_t limit) const {
    const std::lock_guard lock(blobsMutex_);
    if (!blobs_) blobs_.emplace(program({"cat-file", "--batch=%(objectsize)"}));
    try {
        blobs_->send(formatted("{}\n", object));
        const auto size = parseInteger(blobs_->receiveLine());
        if (!size) fail("git does not have its contents");
        if (static_cast<size_t>(*size) > limit) failTooLarge(limit);
        blobs_->receive(bytes, static_cast<size_t>(*size) + 1);
        bytes.pop_back();
    } catch (const Error&) {
        blobs_.reset();
        throw;
    }
}

Views nulRecords(std::string_view output) {
    Views records = split(output, '\0');
    records.pop_back();
    return records;
}

} // namespace repogate
