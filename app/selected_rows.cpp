#include "app/selected_rows.h"

#include "base/nearest.h"

namespace repogate {

std::vector<const TracedRow*> selectedRows(const Project& project, const Strings& ids) {
    const Trace& trace = traceOf(project);
    if (trace.rows.empty()) fail("no matrix was found; list one under 'matrices:' in {}", configFileName);
    StringMap<bool> isFound;
    for (const std::string& id : ids) isFound[lowered(id)] = false;
    std::vector<const TracedRow*> rows;
    Views known;
    for (const TracedRow& traced : trace.rows) {
        known.emplace_back(traced.row->id);
        const auto wanted = isFound.find(lowered(traced.row->id));
        if (wanted != isFound.end()) wanted->second = true;
        if (wanted != isFound.end() || ids.empty()) rows.push_back(&traced);
    }
    for (const std::string& id : ids) {
        if (!isFound[lowered(id)]) fail("no matrix has a row {}{}", id, didYouMean(id, known));
    }
    return rows;
}

} // namespace repogate
