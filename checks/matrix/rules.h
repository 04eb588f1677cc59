#pragma once

#include "claims/trace.h"

namespace repogate {

// How the rows are written: cells, IDs and status words.
void reportMalformedRows(const Project& project, const Matrix& matrix, Findings& findings);
void reportBadIds(const Project& project, const Matrix& matrix, Findings& findings);
void reportUnknownStatuses(const Project& project, const Matrix& matrix, Findings& findings);

// Whether they are true.
void reportUnbackedClaims(const Project& project, const Trace& trace, Findings& findings);
void reportUnderstatedRows(const Project& project, const Trace& trace, Findings& findings);
void reportBadCitations(const Project& project, const Trace& trace, Findings& findings);
void reportUnknownIds(const Project& project, const Trace& trace, Findings& findings);
void reportNeededReviews(const Project& project, const Trace& trace, Findings& findings);

} // namespace repogate
