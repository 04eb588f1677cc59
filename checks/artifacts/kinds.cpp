#include "checks/artifacts/kinds.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"
#include "claims/vocabulary.h"
#include "formats/escape.h"
#include "infer/file_kinds.h"

namespace repogate {
namespace {

std::string bytesOfHex(std::string_view hex) {
    std::string escaped;
    for (size_t at = 0; at < hex.size(); at += 2) escaped.append(1, '%').append(hex.substr(at, 2));
    return percentDecoded(escaped);
}

uint64_t lettersOf(std::string_view text) {
    uint64_t letters = 0;
    for (const char c : text) letters |= uint64_t{1} << (static_cast<unsigned char>(c) % 61U);
    return letters;
}

uint64_t lettersNeededBy(std::string_view pattern) {
    uint64_t letters = 0;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '[') {
            at = pattern.find(']', at);
        } else if (pattern[at] != '*') {
            letters |= lettersOf(pattern.substr(at, 1));
        }
    }
    return letters;
}

bool isKeptOnPurpose(const ArtifactKinds::Kind& kind, std::string_view path) {
    const bool isTestData = anyOf(split(folderOf(folderOf(path)), '/'), isTestFolderName);
    return !kind.isAnywhere && (isFixture(path) || (kind.mayBeInput && (isTestData || isVendored(path))));
}

bool contentFits(const ArtifactKinds::Kind& kind, const Snapshot& files, FileId id) {
    if (kind.starts.empty() && kind.holds.empty()) return true;
    std::string start = files.firstBytes(id, kind.holds.empty() ? 64 : 4096);
    // Any text might start with two given bytes, but it has no NUL.
    if (anyOf(kind.starts, [&](const std::string& magic) {
            return start.starts_with(magic) && (magic.size() > 2 || contains(start, '\0'));
        }))
        return true;
    if (isUtf16(start)) std::erase(start, '\0');
    return anyOf(kind.holds, [&](const std::string& mark) { return contains(start, mark); });
}

} // namespace

ArtifactKinds::ArtifactKinds() {
    for (const Node& entry : catalogue("artifacts.yaml").items) {
        const size_t index = kinds_.size();
        Kind& kind = kinds_.emplace_back(Kind{entry["reason"].text,
                                              {},
                                              entry["holds"].texts(),
                                              entry["except"].texts(),
                                              entry.find("owns-folder") != nullptr,
                                              entry.find("anywhere") != nullptr,
                                              entry.find("may-be-input") != nullptr});
        for (const Node& magic : entry["starts"].items) kind.starts.push_back(bytesOfHex(magic.text));
        for (const Node& extension : entry["extensions"].items) byExtension_[extension.text].push_back(index);
        if (entry.find("bare") != nullptr) byExtension_[""].push_back(index);
        for (const Node& folder : entry["folders"].items) folders_.emplace_back(Glob("**/" + folder.text), index);
        for (const Node& name : entry["names"].items) {
            if (hasWildcard(name.text)) {
                patterns_.push_back({name.text, lettersNeededBy(name.text), index});
            } else {
                byName_[name.text].push_back(index);
            }
        }
    }
}

ArtifactKinds::Match ArtifactKinds::ofFolder(std::string_view folder) const {
    for (const auto& [glob, index] : folders_) {
        const bool endsAlike = wildcardMatch(baseName(glob.pattern()), baseName(folder));
        if (endsAlike && glob.matches(folder) && !isKeptOnPurpose(kinds_[index], folder))
            return {&kinds_[index], folder};
    }
    return {};
}

std::vector<size_t> ArtifactKinds::suspectedKinds(std::string_view name) const {
    std::vector<size_t> suspected;
    if (const auto named = byName_.find(name); named != byName_.end()) append(suspected, named->second);
    const uint64_t letters = lettersOf(name);
    for (const Pattern& pattern : patterns_) {
        if ((pattern.letters & ~letters) == 0 && wildcardMatch(pattern.wildcard, name))
            suspected.push_back(pattern.kind);
    }
    if (const auto typed = byExtension_.find(extensionOf(name)); typed != byExtension_.end())
        append(suspected, typed->second);
    return suspected;
}

ArtifactKinds::Match ArtifactKinds::ofFile(const Snapshot& files, FileId id) const {
    const std::string_view path = files.path(id);
    for (const size_t index : suspectedKinds(baseName(path))) {
        const Kind& kind = kinds_[index];
        if (anyOf(kind.except, [&](const std::string& pattern) { return wildcardMatch(pattern, baseName(path)); }))
            continue;
        if (!isKeptOnPurpose(kind, path) && contentFits(kind, files, id))
            return {&kind, kind.ownsFolder ? folderOf(path) : ""};
    }
    return {};
}

} // namespace repogate
