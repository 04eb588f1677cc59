#pragma once

#include "base/place.h"
#include "findings/rules.h"

#include <deque>

namespace repogate {

// A change to the text of the finding's file.
struct Edit {
    size_t offset = 0;
    size_t length = 0;
    std::string replacement;
};

struct Finding {
    const Rule* rule = nullptr;
    Severity severity = Severity::Error;
    Place place;
    std::string subject; // what it is about, as written, so that an allowance survives other edits
    std::string message;
    std::string help;  // for this finding alone; else the rule's
    std::string group; // findings of one rule with the same group share a cause, and are shown as one
    std::optional<Edit> fix;

    [[nodiscard]] const std::string& remedy() const { return help.empty() ? rule->help : help; }
};

// What one check found, counted and passed over. For one thread at a time.
class Findings {
public:
    struct Count {
        std::string_view name;
        size_t value = 0;
    };

    template <typename... Args>
    Finding& add(std::string_view ruleName, Place place, std::string_view subject, FormatString<Args...> message,
                 Args&&... arguments) {
        const Rule& rule = ruleNamed(ruleName);
        return list.emplace_back(Finding{&rule, rule.severity, std::move(place), std::string(subject),
                                         formatErased(message, fmt::make_format_args(arguments...))});
    }
    // Adds to a count, which is named by a plural or an adjective: "rows", "weak".
    void count(std::string_view name, size_t amount);
    // Counts something that could not be judged; --verbose lists it.
    void unchecked(const Place& place, std::string_view what);
    void merge(Findings&& other);

    std::deque<Finding> list;
    std::vector<Count> counts;
    Strings notes;   // always shown
    Strings details; // shown with --verbose
};

} // namespace repogate
