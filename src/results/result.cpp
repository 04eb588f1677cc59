#include "results/result.h"

#include "base/hash_index.h"

namespace repogate {

std::string_view nameOf(Outcome outcome) {
    return outcome == Outcome::Passed ? "passed" : outcome == Outcome::Failed ? "failed" : "skipped";
}

void RunResult::enter(std::string_view origin) {
    if (origins.back() != origin) origins.emplace_back(origin);
}

void RunResult::add(std::string name, Outcome outcome, std::string_view reason) {
    constexpr size_t longestReason = 200;
    if (outcome == Outcome::Failed && !reason.empty())
        reasons.try_emplace(name, joined(splitWords(reason.substr(0, longestReason)), " "));
    tests.push_back({std::move(name), static_cast<uint32_t>(origins.size() - 1), outcome});
}

void RunResult::doubt(std::string_view why) {
    if (incomplete.empty()) incomplete = why;
}

size_t RunResult::count(Outcome outcome) const {
    return countOf(tests, [&](const TestResult& test) { return test.outcome == outcome; }) +
           (outcome == Outcome::Passed    ? unnamedPassed
            : outcome == Outcome::Skipped ? unnamedSkipped
                                          : 0);
}

void RunResult::merge(RunResult other) {
    if (tests.empty() && unnamedPassed + unnamedSkipped == 0 && incomplete.empty()) {
        *this = std::move(other);
        return;
    }
    for (TestResult& test : other.tests)
        tests.emplace_back(std::move(test)).origin += static_cast<uint32_t>(origins.size());
    append(origins, other.origins);
    reasons.merge(other.reasons);
    unnamedPassed += other.unnamedPassed;
    unnamedSkipped += other.unnamedSkipped;
    doubt(other.incomplete);
}

void RunResult::mergeRepeats() {
    const auto nameOfTest = [&](uint32_t item) { return std::string_view(tests[item].name); };
    const HashIndex byName(tests.size(), nameOfTest);
    std::vector<bool> isRepeat(tests.size());
    for (uint32_t i = 0; i < tests.size(); ++i) {
        byName.anyWithKey(tests[i].name, nameOfTest, [&](uint32_t first) {
            if (first != i && origins[tests[first].origin] != origins[tests[i].origin]) return false;
            tests[first].outcome = std::max(tests[first].outcome, tests[i].outcome);
            isRepeat[i] = first != i;
            return true;
        });
    }
    std::erase_if(tests, [&](const TestResult& test) { return isRepeat[static_cast<size_t>(&test - tests.data())]; });
}

} // namespace repogate
