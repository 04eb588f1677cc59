// cargo test, and cabin test, which prints much the same.
#include "results/readers.h"

#include <array>

namespace repogate {
namespace {

class CargoReader final : public LogReader {
public:
    void read(std::string_view line) override {
        static const Regex binary(R"(\s*(?:Running (?:unittests )?(\S+).*|(Doc-tests \S+)))");
        static const Regex test(R"(test (.+?)(?: - should panic| - compile fail| - compile)? \.\.\. ?(.*))");
        Regex::Groups groups;
        endsWithTotals_ = line.starts_with("test result: ") &&
                          (line.ends_with(')') || (line.ends_with('s') && isDigit(line[line.size() - 2])));
        if (line.starts_with("test result: ")) return readTotals(line);
        if (line.starts_with("running ") && isDigit(charAt(line, 8))) {
            if (isOpen_ && announced_) requireClosed();
            isOpen_ = announced_ = true;
            isQuoting_ = false;
        } else if (line == "failures:" || line == "successes:") {
            isQuoting_ = true;
        } else if (line.starts_with("error: could not compile")) {
            result.doubt("the build failed");
        } else if (isQuoting_) {
            return;
        } else if (line.starts_with("test ") && test.matchWhole(line, groups)) {
            isOpen_ = true;
            pending_ = groups[1];
            readOutcome(groups[2]);
        } else if (line.starts_with("  ") && binary.matchWhole(line, groups)) {
            requireClosed();
            isOpen_ = true;
            result.enter(groups[groups[1].empty() ? 2 : 1]);
        } else if (!pending_.empty()) {
            // The test's own output came before its outcome.
            readOutcome(line.ends_with("ok") ? "ok" : line.ends_with("FAILED") ? "FAILED" : line);
        }
    }

    void finish(bool lastLineIsWhole) override {
        if (!lastLineIsWhole && !endsWithTotals_) result.doubt("it stops in the middle of a line");
        requireClosed();
        if (!hasTotals_) result.doubt("it has no totals");
    }

private:
    void requireClosed() {
        if (isOpen_)
            result.doubt(pending_.empty() ? "a test program stopped before its totals"
                                          : formatted("{} never finished", pending_));
        pending_.clear();
    }

    void readOutcome(std::string_view text) {
        const bool isPass = text == "ok" || text.starts_with("ok <") || text.starts_with("ok (");
        if (!isPass && !text.starts_with("FAILED") && !text.starts_with("ignored")) return;
        result.add(std::exchange(pending_, {}),
                   isPass           ? Outcome::Passed
                   : text[0] == 'F' ? Outcome::Failed
                                    : Outcome::Skipped,
                   trimmed(text.substr(std::min<size_t>(6, text.size())), " ()"));
    }

    void readTotals(std::string_view line) {
        static const Regex totals(R"(test result: \w+\. (\d+) passed; (\d+) failed(?:; (\d+) ignored| \(of (\d+)\)))");
        Regex::Groups groups;
        if (!totals.matchAt(line, 0, groups)) return;
        std::array<size_t, 3> listed{};
        for (; first_ < result.tests.size(); ++first_) ++listed[static_cast<size_t>(result.tests[first_].outcome)];
        const auto& [skipped, passed, failed] = listed;
        if (passed != countIn(groups[1]) || failed != countIn(groups[2]) || skipped != countIn(groups[3]) ||
            (!groups[4].empty() && countIn(groups[4]) != passed + failed)) {
            result.doubt("its totals disagree with the tests that it lists");
        }
        hasTotals_ = true;
        isOpen_ = announced_ = isQuoting_ = false;
        pending_.clear();
    }

    std::string pending_;
    size_t first_ = 0; // of the present program's tests
    bool isOpen_ = false;
    bool announced_ = false;
    bool isQuoting_ = false; // the output of failed tests
    bool hasTotals_ = false;
    bool endsWithTotals_ = false;
};

} // namespace

std::unique_ptr<LogReader> cargoReader() { return std::make_unique<CargoReader>(); }

} // namespace repogate
