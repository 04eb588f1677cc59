#include "findings/findings.h"

namespace repogate {

void Findings::count(std::string_view name, size_t amount) {
    const auto found = std::find_if(counts.begin(), counts.end(), [&](const Count& c) { return c.name == name; });
    (found == counts.end() ? counts.emplace_back(Count{name}) : *found).value += amount;
}

void Findings::unchecked(const Place& place, std::string_view what) {
    count("unchecked", 1);
    details.push_back(formatted("{}: unchecked: {}", describe(place), what));
}

void Findings::merge(Findings&& other) {
    std::move(other.list.begin(), other.list.end(), std::back_inserter(list));
    std::move(other.notes.begin(), other.notes.end(), std::back_inserter(notes));
    std::move(other.details.begin(), other.details.end(), std::back_inserter(details));
    for (const Count& counted : other.counts) count(counted.name, counted.value);
}

} // namespace repogate
