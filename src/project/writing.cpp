#include "project/writing.h"

#include "base/paths.h"
#include "base/unicode.h"

namespace repogate {
namespace {

size_t fixFile(const Snapshot& snapshot, FileId id, std::vector<const Edit*>& edits) {
    const auto text = snapshot.text(id);
    if (!text || !snapshot.file(id).onDisk || isUtf16(snapshot.firstBytes(id, 2))) return 0;
    std::stable_sort(edits.begin(), edits.end(), [](const Edit* a, const Edit* b) { return a->offset < b->offset; });
    std::string fixed;
    size_t done = 0;
    size_t applied = 0;
    for (const Edit* edit : edits) {
        if (edit->offset < done || edit->offset + edit->length > text->size()) continue;
        fixed.append(text->substr(done, edit->offset - done)).append(edit->replacement);
        done = edit->offset + edit->length;
        ++applied;
    }
    fixed += text->substr(done);
    if (fixed == *text) return 0;
    writeProjectFile(snapshot, snapshot.path(id), fixed);
    return applied;
}

} // namespace

void writeProjectFile(const Snapshot& snapshot, std::string_view path, std::string_view text) {
    if (snapshot.view().kind != View::Kind::WorkTree) fail("cannot write {} with --staged or --rev", path);
    if (snapshot.disk().crossesSymlink(path)) fail("cannot write {}: a folder on the way to it is a link", path);
    std::string old;
    if (snapshot.disk().status(path).kind == DiskKind::File) snapshot.disk().read(path, old, limits::parsedFileBytes);
    if (isUtf16(old)) fail("cannot change {}: it is UTF-16; save it as UTF-8", path);
    const std::string onDisk = joinPath(snapshot.root().path, path);
    createFolders(std::string(folderOf(onDisk)));
    std::string bytes = std::string(old.starts_with(utf8Bom) ? utf8Bom : "").append(text);
    if (endsLinesInCr(old)) std::replace(bytes.begin(), bytes.end(), '\n', '\r');
    writeFileAtomically(onDisk, bytes);
}

std::string pathOnDisk(const Snapshot& snapshot, std::string_view path) {
    const std::string& root = snapshot.root().path;
    std::string_view existing = path;
    while (!existing.empty() && snapshot.disk().status(existing).kind == DiskKind::Absent)
        existing = folderOf(existing);
    const std::string real = realPath(joinPath(root, existing));
    if (!isWithin(trimmed(real, "/"), trimmed(root, "/")))
        fail("{} leads outside the repository, through a link", path);
    return joinPath(real, trimmed(path.substr(existing.size()), "/"));
}

size_t applyFixes(const Snapshot& snapshot, const std::vector<Finding>& findings) {
    std::map<FileId, std::vector<const Edit*>> editsByFile;
    for (const Finding& finding : findings) {
        const FileId id = finding.fix ? snapshot.find(finding.place.path) : noFile;
        if (id != noFile) editsByFile[id].push_back(&*finding.fix);
    }
    size_t applied = 0;
    for (auto& [id, edits] : editsByFile) applied += fixFile(snapshot, id, edits);
    return applied;
}

} // namespace repogate
