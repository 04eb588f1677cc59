#pragma once

#include "formats/node.h"

namespace repogate {

enum class Severity : uint8_t { Off, Warning, Error };
std::string_view nameOf(Severity severity);

// An entry of catalogues/rules/FAMILY.yaml.
struct Rule {
    std::string name; // "family/rule"
    Severity severity = Severity::Error;
    std::string summary;
    std::string why;
    std::string help;
    Node example; // `files`, optional `setup` commands, and the `command` that fires the rule

    // The example's own, or else the rule's check.
    [[nodiscard]] std::string commandOfExample() const;
};

// By family, then in the catalogue's order.
const std::vector<Rule>& allRules();
// Throws Error, with the nearest name, when there is no such rule.
const Rule& ruleNamed(std::string_view name);
std::string_view familyOf(std::string_view ruleName);

} // namespace repogate
