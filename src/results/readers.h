#pragma once

#include "base/format.h"
#include "base/regex.h"
#include "results/result.h"

#include <utility>

namespace repogate {

// Reads a log a line at a time.
class LogReader {
public:
    virtual ~LogReader() = default;
    // Without its line end or any colour codes.
    virtual void read(std::string_view line) = 0;
    // `lastLineIsWhole` is false when the log stops in the middle of a line.
    virtual void finish(bool lastLineIsWhole) = 0;

    RunResult result;
};

std::unique_ptr<LogReader> gtestReader();
std::unique_ptr<LogReader> tapReader();
std::unique_ptr<LogReader> tcltestReader();
std::unique_ptr<LogReader> sakReader();
std::unique_ptr<LogReader> cargoReader(); // and cabin
std::unique_ptr<LogReader> goReader();
// Parses the text in place.
RunResult readJUnit(std::string& text);

inline RunResult incompleteRun(std::string_view why) {
    RunResult result;
    result.doubt(why);
    return result;
}

inline size_t countIn(std::string_view digits) { return static_cast<size_t>(parseInteger(digits).value_or(0)); }

} // namespace repogate
