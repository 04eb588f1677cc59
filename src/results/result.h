#pragma once

#include "base/text.h"

namespace repogate {

// From best to worst. Disabled and expected-to-fail tests are skipped.
enum class Outcome : uint8_t { Skipped, Passed, Failed };
std::string_view nameOf(Outcome outcome);

struct TestResult {
    std::string name;    // as a baseline spells it
    uint32_t origin = 0; // its class, package, file or binary, in RunResult::origins
    Outcome outcome = Outcome::Passed;
};

// What every result format is read into.
struct RunResult {
    std::vector<TestResult> tests;
    Strings origins{""};
    StringMap<std::string> reasons; // why a test failed, in a line
    // Some runners name only the tests that fail.
    size_t unnamedPassed = 0;
    size_t unnamedSkipped = 0;
    std::string incomplete; // why the run cannot be trusted; empty when it can

    // Later tests have this origin.
    void enter(std::string_view origin);
    void add(std::string name, Outcome outcome, std::string_view reason = {});
    void doubt(std::string_view why);
    [[nodiscard]] size_t count(Outcome outcome) const;
    // A shard, or another run.
    void merge(RunResult other);
    // Makes one test of those with the same name and origin, with the worst of their outcomes.
    void mergeRepeats();
};

// The formats that `readResults` takes.
const Views& resultFormats();

// With no format, it is told by the content. A log of any size is read a line at a time.
// Throws Error when the file cannot be read; anything wrong with its content makes the result incomplete.
RunResult readResultFile(const std::string& path, std::string_view format);
RunResult readResults(std::string text, std::string_view format);

} // namespace repogate
