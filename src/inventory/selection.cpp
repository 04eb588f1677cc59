#include "cmake/values.h"
#include "inventory/inventory.h"

namespace repogate {
namespace {

std::vector<Regex> translated(const Strings& patterns) {
    std::vector<Regex> regexes;
    for (const std::string& pattern : patterns) {
        if (const std::string problem = regexes.emplace_back(cmake::translateRegex(pattern)).problem();
            !problem.empty()) {
            fail("bad regex '{}': {}", pattern, problem.substr(0, problem.find(':')));
        }
    }
    return regexes;
}

} // namespace

CTestSelection::CTestSelection(const Strings& labels, const Strings& notLabels, const Strings& names,
                               const Strings& notNames)
    : labels_(translated(labels)), notLabels_(translated(notLabels)), names_(translated(names)),
      notNames_(translated(notNames)) {}

// Repeated -L and -LE must all match; of repeated -R or -E, the last counts.
bool CTestSelection::selects(std::string_view name, const Strings& labels) const {
    const auto fitsALabel = [&](const Regex& regex) {
        return anyOf(labels, [&](const std::string& label) { return regex.foundIn(label); });
    };
    return allOf(labels_, fitsALabel) && (notLabels_.empty() || !allOf(notLabels_, fitsALabel)) &&
           (names_.empty() || names_.back().foundIn(name)) && (notNames_.empty() || !notNames_.back().foundIn(name));
}

bool hasLabel(const Strings& labels, std::string_view wanted) {
    return anyOf(labels, [&](const std::string& label) {
        return label == wanted ||
               (contains(label, wanted) && contains(formatted(".{}.", label), formatted(".{}.", wanted)));
    });
}

} // namespace repogate
