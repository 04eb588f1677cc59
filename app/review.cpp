#include "claims/review.h"

#include "app/commands.h"
#include "app/selected_rows.h"
#include "base/console.h"
#include "project/writing.h"

namespace repogate {
namespace {

int recordReviews(const Arguments& arguments) {
    const bool asJson = wantsJson(arguments);
    const Project& project = openProject(projectOptions(arguments));
    const std::vector<const TracedRow*> rows = selectedRows(project, arguments.operands);
    const std::vector<ReviewedClaim> claims = fingerprintClaims(project, traceOf(project));
    if (const int status = reportUnreadable(project); status != 0) return status;

    const Reviews earlier = readReviews(project.files()).value_or(Reviews{});
    // Only a review of everything drops the entries of rows that are no longer claims.
    Reviews reviews = arguments.operands.empty() ? Reviews{} : earlier;
    size_t reviewed = 0;
    for (const auto& [traced, key, fingerprint] : claims) {
        if (!std::binary_search(rows.begin(), rows.end(), traced)) continue;
        reviewed += earlier.contains(key) && earlier.at(key) == fingerprint ? 0 : 1;
        reviews[key] = fingerprint;
    }
    writeProjectFile(project.files(), lockFileName, formatReviews(reviews));
    printOut(asJson ? JsonWriter().beginObject().member("schema", 1).member("reviewed", reviewed).endObject().take()
                    : formatted("Recorded {} in {}.\n", counted(reviewed, "new review"), lockFileName));
    return 0;
}

} // namespace

Command reviewCommand() {
    return {"review", "[ID...]",           "Record that these claims and their tests have been looked at",
            {},       {"", "REQ-7 REQ-8"}, recordReviews};
}

} // namespace repogate
