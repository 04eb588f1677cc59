#pragma once

#include "base/parallel.h"
#include "config/config.h"
#include "repo/history.h"
#include "repo/path_index.h"

#include <typeindex>

namespace repogate {

// What the command line says about the repository to check.
struct ProjectOptions {
    View view;
    unsigned jobs = 1;
    std::optional<std::string> configFile;
    Definitions defines;
    std::optional<std::string> buildDir;
    Strings paths;         // from the root; what is reported
    std::string onlyCheck; // when one was asked for by name
    Strings resultFiles;   // from the root; given to `audit`, so they are not litter
    bool fixing = false;
};

// A snapshot, its configuration, and the facts that have been worked out from them.
class Project {
public:
    Project(Root root, ProjectOptions options);

    [[nodiscard]] const ProjectOptions& options() const { return options_; }
    [[nodiscard]] const Snapshot& files() const { return snapshot_; }
    [[nodiscard]] const Config& config() const { return config_; }

    [[nodiscard]] bool isExcluded(FileId id) const { return anyCovers(config_.exclude, snapshot_.path(id)); }
    // Regular files that are not excluded.
    [[nodiscard]] bool isReadable(FileId id) const {
        return snapshot_.file(id).kind == FileKind::Regular && !isExcluded(id);
    }
    [[nodiscard]] FileIds readableFiles(const Globs& globs) const;
    // The files and folders that a configured glob matches, but for excluded ones. Throws Error when there are none.
    [[nodiscard]] Views entriesMatching(const Placed<Glob>& glob) const;
    // Readable files that are the project's own, not vendored.
    [[nodiscard]] const FileIds& ownFiles() const;

    [[nodiscard]] const PathIndex& pathIndex() const { return fact<PathIndex>(snapshot_); }
    [[nodiscard]] const Renames& renames() const { return fact<Renames>(snapshot_, options_.fixing); }

    // Worked out once, by the first thread that asks. Without arguments, a fact is constructed from the project.
    template <typename Fact, typename... Arguments>
    const Fact& fact(const Arguments&... arguments) const {
        return *static_cast<const Fact*>(findOrMake(typeid(Fact), [&]() -> std::shared_ptr<const void> {
            if constexpr (sizeof...(Arguments) == 0) {
                return std::make_shared<Fact>(*this);
            } else {
                return std::make_shared<Fact>(arguments...);
            }
        }));
    }

    void inParallel(size_t count, const std::function<void(size_t)>& work) const {
        parallelFor(options_.jobs, count, work);
    }
    // Calls `visit(index, text)` on all cores for each file that can be read. The text does not outlive the call.
    // A ParseError makes that file unreadable, and the others go on.
    void forEachText(const FileIds& ids, const std::function<void(size_t, std::string_view)>& visit) const;

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> value;
    };
    const void* findOrMake(std::type_index type, const std::function<std::shared_ptr<const void>()>& make) const;

    ProjectOptions options_;
    Snapshot snapshot_;
    Config config_;
    mutable std::mutex factsMutex_;
    mutable std::map<std::type_index, Slot> facts_;
};

// In a folder of other people's code, such as third_party.
bool isVendored(std::string_view path);

} // namespace repogate
