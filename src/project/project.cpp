#include "project/project.h"

#include "base/paths.h"
#include "catalogue/catalogue.h"

namespace repogate {
namespace {

Config loadConfig(const Snapshot& snapshot, const ProjectOptions& options) {
    Config config;
    if (options.configFile) {
        // One of the project's own files is read from the view that is being checked.
        const auto own = pathInRoot(snapshot.root(), *options.configFile);
        auto text = own && snapshot.find(*own) != noFile ? snapshot.settingsText(*own) : std::nullopt;
        config =
            parseConfig(own.value_or(*options.configFile), text ? std::move(*text) : readTextFile(*options.configFile));
    } else if (auto text = snapshot.settingsText(configFileName)) {
        config = parseConfig(std::string(configFileName), std::move(*text));
    } else if (snapshot.find("repogate.yml") != noFile) {
        fail("repogate.yml: the configuration must be named {}", configFileName);
    }
    if (auto text = snapshot.settingsText(allowFileName)) {
        for (Allowance& allowance : parseAllowFile(std::string(allowFileName), std::move(*text))) {
            config.allow.push_back(std::move(allowance));
        }
    }
    return config;
}

struct OwnFiles {
    FileIds ids;

    explicit OwnFiles(const Project& project) {
        std::string_view folder;
        bool folderIsVendored = false;
        for (FileId id = 0; id < project.files().size(); ++id) {
            const std::string_view path = project.files().path(id);
            if (folderOf(path) != folder) {
                folder = folderOf(path);
                folderIsVendored = isVendored(path);
            }
            if (!folderIsVendored && project.isReadable(id)) ids.push_back(id);
        }
    }
};

} // namespace

bool isVendored(std::string_view path) {
    static const Strings names = catalogue("folders.yaml")["vendored"].texts();
    return isUnderFolderLike(path, names);
}

Project::Project(Root root, ProjectOptions options)
    : options_(std::move(options)), snapshot_(std::move(root), options_.view, options_.jobs),
      config_(loadConfig(snapshot_, options_)) {
    for (const std::string& path : options_.paths) {
        if (snapshot_.find(path) != noFile || snapshot_.isFolder(path)) continue;
        const std::string_view why = snapshot_.whyMissing(path);
        fail("{} {}", path, why.empty() ? "matches nothing tracked" : why);
    }
}

FileIds Project::readableFiles(const Globs& globs) const {
    FileIds ids;
    for (FileId id = 0; id < snapshot_.size(); ++id) {
        if (anyCovers(globs, snapshot_.path(id)) && isReadable(id)) ids.push_back(id);
    }
    return ids;
}

Views Project::entriesMatching(const Placed<Glob>& glob) const {
    Views entries = snapshot_.entriesMatching(glob.value);
    if (entries.empty()) fail("{}: {} matches nothing tracked", describe(glob.place), glob.value.pattern());
    std::erase_if(entries, [&](std::string_view entry) { return anyCovers(config_.exclude, entry); });
    return entries;
}

const FileIds& Project::ownFiles() const { return fact<OwnFiles>().ids; }

void Project::forEachText(const FileIds& ids, const std::function<void(size_t, std::string_view)>& visit) const {
    inParallel(ids.size(), [&](size_t index) {
        // Taken, not borrowed, so that a visitor may itself read files.
        thread_local std::string spare;
        std::string buffer = std::move(spare);
        try {
            if (const auto text = snapshot_.readText(ids[index], buffer)) visit(index, *text);
        } catch (const ParseError& error) {
            snapshot_.recordUnreadable(ids[index], error);
        }
        spare = std::move(buffer);
    });
}

const void* Project::findOrMake(std::type_index type, const std::function<std::shared_ptr<const void>()>& make) const {
    std::unique_lock factsLock(factsMutex_);
    Slot& slot = facts_[type];
    factsLock.unlock();
    const std::lock_guard lock(slot.mutex);
    if (!slot.value) slot.value = make();
    return slot.value.get();
}

} // namespace repogate
