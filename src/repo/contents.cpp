// What a snapshot's files hold.
#include "base/digest.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "repo/snapshot.h"

namespace repogate {

void Snapshot::readBytes(FileId id, std::string& bytes, size_t limit) const {
    const File& entry = file(id);
    if (entry.onDisk && view_.kind == View::Kind::WorkTree) {
        if (entry.kind == FileKind::Symlink) {
            bytes = disk_.linkTarget(entry.path);
        } else {
            disk_.read(entry.path, bytes, limit);
        }
        return;
    }
    if (entry.onDisk && entry.kind == FileKind::Regular) {
        // The copy on disk is quicker to read than git's, and its hash proves whether it is the same.
        try {
            disk_.read(entry.path, bytes, limit);
            constexpr size_t sha1Digits = 40;
            if (gitBlobName(bytes, entry.object.size() > sha1Digits) == entry.object) return;
        } catch (const Error&) {
            bytes.clear();
        }
    }
    git()->readBlob(entry.object, bytes, limit);
}

std::string Snapshot::firstBytes(FileId id, size_t most) const {
    try {
        if (file(id).onDisk && view_.kind == View::Kind::WorkTree) return disk_.readStart(path(id), most);
        std::string bytes;
        readBytes(id, bytes, limits::resultFileBytes);
        return bytes.substr(0, most);
    } catch (const Error& error) {
        recordUnreadable(id, error);
        return {};
    }
}

std::vector<uint64_t> Snapshot::sizes() const {
    std::vector<uint64_t> result(size());
    FileIds inGit;
    std::string request;
    for (FileId id = 0; id < size(); ++id) {
        if (file(id).kind != FileKind::Regular) continue;
        if (file(id).onDisk && view_.kind == View::Kind::WorkTree) {
            result[id] = disk_.status(path(id)).size;
        } else {
            inGit.push_back(id);
            request.append(file(id).object).append(1, '\n');
        }
    }
    if (inGit.empty()) return result;
    const std::string output = git()->run({"cat-file", "--batch-check=%(objectsize)", "--buffer"}, request);
    const Views answers = splitLines(output);
    for (size_t i = 0; i < inGit.size(); ++i) {
        const auto bytes = parseInteger(answers.at(i));
        if (!bytes) recordUnreadable(inGit[i], Error("git does not have its contents"));
        result[inGit[i]] = static_cast<uint64_t>(bytes.value_or(0));
    }
    return result;
}

std::optional<std::string_view> Snapshot::readText(FileId id, std::string& buffer) const {
    try {
        readBytes(id, buffer);
        decodeText(buffer);
        return buffer;
    } catch (const Error& error) {
        recordUnreadable(id, error);
        return std::nullopt;
    }
}

Snapshot::Kept& Snapshot::kept(FileId id) const {
    std::unique_lock lock(mutex_);
    Kept& entry = kept_[id];
    lock.unlock();
    std::call_once(entry.read, [&] {
        try {
            readBytes(id, entry.text);
            decodeText(entry.text);
        } catch (const Error& error) {
            entry.text.clear();
            entry.problem = error.what();
        }
    });
    return entry;
}

std::optional<std::string_view> Snapshot::text(FileId id) const {
    const Kept& entry = kept(id);
    if (entry.problem.empty()) return entry.text;
    recordUnreadable(id, Error(entry.problem));
    return std::nullopt;
}

const LineIndex& Snapshot::lines(FileId id) const {
    Kept& entry = kept(id);
    std::call_once(entry.indexed, [&] { entry.lines.emplace(entry.text); });
    return *entry.lines;
}

void Snapshot::recordUnreadable(FileId id, const Error& error) const {
    const auto* located = dynamic_cast<const ParseError*>(&error);
    Unreadable record{located != nullptr ? place(id, located->offset) : wholeFile(id), error.what()};
    const std::lock_guard lock(mutex_);
    unreadable_.try_emplace(id, std::move(record));
}

std::vector<Snapshot::Unreadable> Snapshot::unreadable() const {
    const std::lock_guard lock(mutex_);
    std::vector<Unreadable> records;
    for (const auto& [id, record] : unreadable_) records.push_back(record);
    return records;
}

std::optional<std::string> Snapshot::settingsText(std::string_view name) const {
    std::string bytes;
    try {
        const Destination destination = resolve(name);
        if (destination.kind == Destination::Kind::File) {
            readBytes(destination.file, bytes);
        } else if (find(name) != noFile) {
            fail("it is a link to nothing tracked");
        } else if (view_.kind == View::Kind::WorkTree && disk_.status(name).kind != DiskKind::Absent) {
            if (disk_.crossesSymlink(name)) fail("a folder on the way to it is a link");
            disk_.read(name, bytes, limits::parsedFileBytes);
        } else {
            return std::nullopt;
        }
        decodeText(bytes);
    } catch (const Error& error) {
        fail("cannot read {}: {}", name, error.what());
    }
    return bytes;
}

} // namespace repogate
