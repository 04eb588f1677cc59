#pragma once

#include "project/project.h"
#include "results/result.h"

namespace repogate {

// The failures of a suite that somebody has explained.
class Baseline {
public:
    struct Entry : Exemption {
        std::string test;
        bool isFlaky = false;
    };

    Baseline() = default;
    // Reads it from disk. A file that is not there is an Error, unless `mayBeAbsent`.
    Baseline(const Snapshot& files, const SuiteSettings& suite, bool mayBeAbsent);

    size_t minTests = 0;
    Place minTestsPlace;
    std::vector<Entry> entries; // those for this platform

    // The entries that name a test and have not expired.
    [[nodiscard]] std::vector<size_t> explaining(std::string_view test) const { return index_.matching(test); }

private:
    PatternIndex index_;
};

// Adds an entry with an empty reason for each of the tests. Changes nothing else in the file.
void extendBaseline(const Snapshot& files, const std::string& path, const Strings& tests);

} // namespace repogate
