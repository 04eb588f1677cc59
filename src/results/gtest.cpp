// GoogleTest's console. A marker can start in the middle of a line, after a test's own output.
#include "results/readers.h"

namespace repogate {
namespace {

class GTestReader final : public LogReader {
public:
    void read(std::string_view line) override {
        const auto after = [&](std::string_view marker) -> std::optional<std::string_view> {
            const size_t at = findText(line, marker);
            return at == npos ? std::nullopt : std::optional(line.substr(at + marker.size()));
        };
        if (!contains(line, "] ")) return;
        if (const auto banner = after("[==========] ")) return readBanner(*banner);
        if (const auto started = after("[ RUN      ] ")) {
            if (!running_.empty()) result.doubt(formatted("{} never finished", running_));
            running_ = trimmed(*started);
        } else if (const auto disabled = after("[ DISABLED ] ")) {
            result.add(std::string(trimmed(*disabled)), Outcome::Skipped);
        } else if (const auto passed = after("[       OK ] ")) {
            end(*passed, Outcome::Passed);
        } else if (const auto skipped = after("[  SKIPPED ] ")) {
            end(*skipped, Outcome::Skipped);
        } else if (const auto failed = after("[  FAILED  ] ")) {
            readFailure(*failed);
        } else if (const auto total = after("[  PASSED  ] "); total && awaitsSummary_ && total->ends_with('.')) {
            awaitsSummary_ = false;
            ++summaries_;
            if (countIn(total->substr(0, total->find(' '))) != passed_)
                result.doubt("its totals disagree with the tests that it lists");
        }
    }

    void finish(bool) override {
        if (!running_.empty()) result.doubt(formatted("{} never finished: the program crashed or exited", running_));
        if (failedWithoutTests_) result.doubt("the program failed outside any test");
        if (runs_ == 0 || summaries_ != runs_) result.doubt("it has no totals");
        result.mergeRepeats();
    }

private:
    void readBanner(std::string_view text) {
        if (text.starts_with("Running ")) {
            ++runs_;
            ended_ = passed_ = 0;
            return;
        }
        awaitsSummary_ = true;
        if (running_.empty() && countIn(text.substr(0, text.find(' '))) != ended_)
            result.doubt("its totals disagree with the tests that it lists");
    }

    void end(std::string_view text, Outcome outcome) {
        if (running_.empty() || !text.starts_with(running_) ||
            !contains(std::string_view(" ,\0", 3), charAt(text, running_.size())))
            return;
        result.add(std::exchange(running_, {}), outcome);
        ++ended_;
        passed_ += outcome == Outcome::Passed ? 1 : 0;
    }

    void readFailure(std::string_view text) {
        if (!running_.empty()) return end(text, Outcome::Failed);
        if (contains(text, ": SetUpTestSuite"))
            result.add(std::string(text.substr(0, text.find(':'))) + ".SetUpTestSuite", Outcome::Failed, text);
        // The program failed, yet no test did: its global set-up, or a suite that is named next.
        failedWithoutTests_ = text.starts_with("0 tests");
    }

    std::string running_;
    size_t runs_ = 0;
    size_t summaries_ = 0;
    size_t ended_ = 0;
    size_t passed_ = 0;
    bool awaitsSummary_ = false;
    bool failedWithoutTests_ = false;
};

} // namespace

std::unique_ptr<LogReader> gtestReader() { return std::make_unique<GTestReader>(); }

} // namespace repogate
