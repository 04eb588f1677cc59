#include "infer/file_kinds.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"

namespace repogate {

bool isFixture(std::string_view path) {
    static const Strings names = catalogue("folders.yaml")["fixtures"].texts();
    for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
        if (isAmong(lowered(baseName(folder)), names)) return true;
    }
    return false;
}

bool isScript(const Snapshot& files, FileId id) { return files.firstBytes(id, 2) == "#!"; }

bool isBinary(const Snapshot& files, FileId id) {
    const std::string start = files.firstBytes(id, 8000);
    return contains(start, '\0') && !isUtf16(start);
}

} // namespace repogate
