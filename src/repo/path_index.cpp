#include "repo/path_index.h"

#include "base/paths.h"

namespace repogate {

PathIndex::PathIndex(const Snapshot& snapshot) : snapshot_(snapshot) {
    for (FileId id = 0; id < snapshot.size(); ++id) loweredPaths_ += snapshot.path(id);
    for (char& c : loweredPaths_) c = toLower(c);

    std::string_view previous;
    size_t start = 0;
    for (FileId id = 0; id < snapshot.size(); ++id) {
        const std::string_view whole = snapshot.path(id);
        // Paths are sorted, so a folder is new exactly when the previous file is not in it.
        for (std::string_view entry = whole; !isWithin(previous, entry); entry = folderOf(entry)) {
            const std::string_view lower = std::string_view(loweredPaths_).substr(start, entry.size());
            size_t from = 0;
            do {
                tails_.push_back({entry, lower.substr(from)});
                from = lower.find('/', from) + 1;
            } while (from != 0);
        }
        extensions_.insert(extensionOf(whole));
        start += whole.size();
        previous = whole;
    }
    byTail_ = HashIndex(tails_.size(), [&](uint32_t item) { return keyOf(item); });
}

Views PathIndex::withTailIgnoringCase(std::string_view tail, size_t most) const {
    Views paths;
    byTail_.anyWithKey(
        lowered(tail), [&](uint32_t item) { return keyOf(item); },
        [&](uint32_t item) {
            paths.push_back(tails_[item].path);
            return paths.size() >= most;
        });
    return paths;
}

Views PathIndex::withTail(std::string_view tail) const {
    Views paths = withTailIgnoringCase(tail);
    std::erase_if(paths, [&](std::string_view path) { return !path.ends_with(tail); });
    return paths;
}

FileIds PathIndex::withTail(const Glob& tail) const {
    const Glob anywhere("**/" + tail.pattern());
    FileIds found;
    for (const std::string_view folder : tail.fixedFolder().empty() ? Views{""} : withTail(tail.fixedFolder())) {
        for (const FileId id : snapshot_.under(folder)) {
            if (anywhere.matches(snapshot_.path(id))) found.push_back(id);
        }
    }
    sortUnique(found);
    return found;
}

} // namespace repogate
