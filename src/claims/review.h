#pragma once

#include "claims/trace.h"

// repogate.lock: what each claim and its evidence were when somebody last looked.
namespace repogate {

constexpr std::string_view lockFileName = "repogate.lock";

struct Fingerprint {
    std::string row;
    std::map<std::string, std::string> tests; // from a name to the digest of its code

    bool operator==(const Fingerprint&) const = default;
};

// By the matrix's path and the row's ID; a repeated ID has "#2", "#3" after it.
using Reviews = std::map<std::pair<std::string, std::string>, Fingerprint>;

struct ReviewedClaim {
    const TracedRow* traced = nullptr;
    Reviews::key_type key;
    Fingerprint fingerprint;
};
std::vector<ReviewedClaim> fingerprintClaims(const Project& project, const Trace& trace);

// Nothing when there is no lock file. Throws Error on one that is malformed or from a later version.
std::optional<Reviews> readReviews(const Snapshot& files);
std::string formatReviews(const Reviews& reviews);

} // namespace repogate
