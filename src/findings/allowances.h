#pragma once

#include "findings/exemptions.h"
#include "findings/findings.h"

#include <functional>

namespace repogate {

constexpr std::string_view allowFileName = "repogate.allow.yaml";

struct Allowance : Exemption {
    const Rule* rule = nullptr;
    std::optional<std::string> path;
    std::optional<std::string> subject;
};

// Removes the findings that are allowed and returns them. Adds a finding for each allowance that is stale or
// expired, among those whose rule `wasJudged`.
std::vector<Finding> applyAllowances(const std::vector<Allowance>& allowances,
                                     const std::function<bool(const Rule&)>& wasJudged, Findings& findings);

} // namespace repogate
