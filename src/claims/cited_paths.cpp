#include "base/paths.h"
#include "claims/citation.h"
#include "formats/escape.h"

namespace repogate {
namespace {

std::string pathAsMeant(std::string_view written, bool isLink) {
    if (isLink) return percentDecoded(written);
    std::string path;
    for (size_t at = 0; at < written.size(); ++at) {
        const size_t close = written[at] == '<' ? written.find('>', at) : npos;
        if (close != npos) {
            path += '*'; // as in SimObj-<Name>_Test.cpp
            at = close;
        } else if (written[at] != '\\') {
            path += written[at];
        } else if (!contains("_*", charAt(written, at + 1))) {
            path += '/';
        }
    }
    return path;
}

} // namespace

CitedPaths::CitedPaths(const Project& project) : project_(project) {}

std::optional<FileIds> CitedPaths::filesAt(const std::string& path) const {
    const Snapshot& files = project_.files();
    const Destination destination = files.resolve(path);
    if (destination.kind == Destination::Kind::File) return FileIds{destination.file};
    if (destination.kind == Destination::Kind::Folder && !destination.path.empty())
        return files.under(destination.path);
    if (destination.kind == Destination::Kind::Foreign || destination.kind == Destination::Kind::Unknowable)
        return FileIds{};
    if (!hasWildcard(path)) return std::nullopt;
    const Glob glob(destination.path);
    FileIds matches = files.under(glob.fixedFolder());
    std::erase_if(matches, [&](FileId id) { return destination.path.empty() || !glob.covers(files.path(id)); });
    if (matches.empty()) return std::nullopt;
    return matches;
}

std::optional<FileIds> CitedPaths::search(const std::string& path, std::string_view folder, bool isLink) const {
    if (isLink) return filesAt(joinPath(folder, path));
    if (auto files = filesAt(path)) return files;
    if (auto files = folder.empty() ? std::nullopt : filesAt(joinPath(folder, path))) return files;
    const std::string tail = normalPath(path).value_or("");
    if (tail.empty()) return std::nullopt;
    FileIds files;
    for (const std::string_view whole : project_.pathIndex().withTail(tail))
        append(files, filesAt(std::string(whole)).value_or(FileIds{}));
    if (files.empty() && hasWildcard(tail)) files = project_.pathIndex().withTail(Glob(tail));
    if (files.empty()) return std::nullopt;
    sortUnique(files);
    return files;
}

std::shared_ptr<const CitedTests> CitedPaths::find(std::string_view written, std::string_view folder,
                                                   bool isLink) const {
    const std::string key = formatted("{}\n{}\n{}", written, folder, isLink);
    std::unique_lock lock(mutex_);
    if (const auto known = found_.find(key); known != found_.end()) return known->second;
    lock.unlock();

    std::shared_ptr<const CitedTests> cited;
    if (auto files = search(pathAsMeant(written, isLink), folder, isLink)) {
        const auto& inventory = project_.fact<Inventory>();
        TestIds ids;
        for (const FileId file : *files) {
            const Span range = inventory.rangeIn(file);
            for (size_t id = range.begin; id < range.end; ++id) ids.push_back(static_cast<TestId>(id));
            if (range.size() == 0 && inventory.runnersOfFile.contains(file))
                append(ids, inventory.runnersOfFile.at(file));
        }
        sortUnique(ids);
        cited = ofTests(std::move(ids), std::move(*files));
    }
    lock.lock();
    return found_[key] = cited;
}

std::shared_ptr<const CitedTests> CitedPaths::ofTests(TestIds ids, FileIds files) const {
    const std::vector<Test>& tests = project_.fact<Inventory>().tests;
    CitedTests cited{std::move(ids), std::move(files)};
    const bool takesFilesOfTests = cited.files.empty();
    for (const TestId id : cited.ids) {
        cited.live += tests[id].isLive() ? 1 : 0;
        cited.active += tests[id].state == TestState::Active ? 1 : 0;
        if (takesFilesOfTests) cited.files.push_back(tests[id].file);
    }
    sortUnique(cited.files);
    return std::make_shared<const CitedTests>(std::move(cited));
}

bool CitedPaths::haveSymbol(const FileIds& files, std::string_view symbol) const {
    const auto wordsOf = [](std::string_view code) {
        StringSet words;
        for (size_t at = 0; at < code.size(); at = wordEnd(code, at) + 1) {
            if (isWordChar(code[at])) words.emplace(Span{at, wordEnd(code, at)}.of(code));
        }
        return words;
    };
    const StringSet wanted = wordsOf(symbol.substr(0, symbol.find('(', 1)));
    return anyOf(files, [&](FileId file) {
        if (!project_.isReadable(file)) return true;
        std::unique_lock lock(mutex_);
        std::shared_ptr<const StringSet> words = wordsOfFile_[file];
        lock.unlock();
        if (!words) {
            std::string buffer;
            const std::string_view text = project_.files().readText(file, buffer).value_or("");
            const Language* language = languageOf(project_.files().path(file));
            words = std::make_shared<const StringSet>(language != nullptr ? wordsOf(Source(text, *language).code)
                                                                          : wordsOf(text));
            lock.lock();
            wordsOfFile_[file] = words;
        }
        return allOf(wanted, [&](const std::string& word) { return words->contains(word); });
    });
}

} // namespace repogate
