#include "infer/file_kinds.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"

namespace repogate {

bool isFixture(std::string_view path) {
    static const Strings names = catalogue("folders.yaml")["fixtures"].texts();
    return isUnderFolderLike(path, names);
}

bool isScript(const Snapshot& files, FileId id) { return files.firstBytes(id, 2) == "#!"; }

bool isBinary(const Snapshot& files, FileId id) {
    const std::string start = files.firstBytes(id, 8000);
    return contains(start, '\0') && !isUtf16(start);
}

} // namespace repogate
