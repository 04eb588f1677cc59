// The Test Anything Protocol, with indented subtests.
#include "base/limits.h"
#include "results/readers.h"

namespace repogate {
namespace {

class TapReader final : public LogReader {
public:
    void read(std::string_view line) override {
        const size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view text = trimmed(line);
        const bool followedTest = std::exchange(followsTest_, false);
        if (yamlIndent_ != npos && (indent >= yamlIndent_ || text.empty())) {
            if (text == "..." && indent == yamlIndent_) yamlIndent_ = npos;
            if (text == "type: 'suite'" && wasLeaf_)
                result.tests.back().outcome = std::min(result.tests.back().outcome, emptySuiteOutcome());
            return;
        }
        yamlIndent_ = followedTest && text == "---" && indent > 0 ? indent : npos;
        if (text.starts_with("Bail out!")) result.doubt(formatted("the run bailed out: {}", text));
        if (indent % 4 != 0 || indent / 4 > limits::nesting) return;

        static const Regex plan(R"(1\.\.(\d+)\s*(#.*)?)");
        static const Regex test(R"((not )?ok(?:\s+(\d+))?(?:\s+(?:- ?)?(.*))?)");
        Regex::Groups groups;
        if (text.starts_with("1..") && plan.matchWhole(text, groups)) {
            Level& level = levelAt(indent / 4);
            if (level.planned) result.doubt("it has more than one plan");
            level.planned = countIn(groups[1]);
        } else if ((text.starts_with("ok") || text.starts_with("not ok")) && test.matchWhole(text, groups)) {
            readTest(indent / 4, groups);
        }
    }

    void finish(bool lastLineIsWhole) override {
        if (levels_.size() > 1 && levels_[1].seen > 0) result.doubt("it stops inside a subtest");
        if (!levelAt(0).planned) result.doubt("it has no plan");
        checkPlan(levels_[0]);
        if (followsTest_ && !lastLineIsWhole) result.doubt("it stops in the middle of a line");
    }

private:
    struct Level {
        std::optional<size_t> planned;
        size_t seen = 0;
        size_t firstResult = 0;
    };

    // A suite with nothing in it has not passed, but it may well have failed.
    [[nodiscard]] Outcome emptySuiteOutcome() const {
        return result.tests.back().outcome == Outcome::Failed ? Outcome::Failed : Outcome::Skipped;
    }

    Level& levelAt(size_t depth) {
        while (levels_.size() <= depth) levels_.push_back({std::nullopt, 0, result.tests.size()});
        return levels_[depth];
    }

    void checkPlan(const Level& level) {
        if (level.planned && *level.planned != level.seen)
            result.doubt(formatted("it plans {} but lists {}", counted(*level.planned, "test"), level.seen));
    }

    void readTest(size_t depth, const Regex::Groups& groups) {
        static const Regex directive(R"((?i)(?:^|[^\\])(#\s*(?:skip|todo\b).*))");
        const size_t number = ++levelAt(depth).seen;
        if (!groups[2].empty() && countIn(groups[2]) != number)
            result.doubt(formatted("test {} is numbered {}", number, groups[2]));
        Regex::Groups found;
        const bool isExcused = contains(groups[3], '#') && directive.search(groups[3], 0, found);
        std::string name =
            replaced(trimmed(groups[3].substr(0, isExcused ? offsetIn(groups[3], found[1]) : npos)), "\\#", "#");
        if (name.empty()) name = std::to_string(number);
        const Outcome outcome = isExcused ? Outcome::Skipped : groups[1].empty() ? Outcome::Passed : Outcome::Failed;

        // A parent counts only when it has no subtests, or failed though none of them did.
        const size_t first = levels_.size() > depth + 1 ? levels_[depth + 1].firstResult : result.tests.size();
        bool childFailed = false;
        for (size_t i = first; i < result.tests.size(); ++i) {
            TestResult& child = result.tests[i];
            child.name = formatted("{} > {}", name.substr(0, longestParentName), child.name);
            if (isExcused) child.outcome = Outcome::Skipped;
            childFailed = childFailed || child.outcome == Outcome::Failed;
        }
        if (levels_.size() > depth + 1 && !isExcused) checkPlan(levels_[depth + 1]);
        levels_.resize(depth + 1);
        wasLeaf_ = first == result.tests.size();
        if (wasLeaf_ || (outcome == Outcome::Failed && !childFailed)) result.add(std::move(name), outcome);
        followsTest_ = true;
    }

    static constexpr size_t longestParentName = 1000;
    std::vector<Level> levels_;
    size_t yamlIndent_ = npos;
    bool followsTest_ = false;
    bool wasLeaf_ = false;
};

} // namespace

std::unique_ptr<LogReader> tapReader() { return std::make_unique<TapReader>(); }

} // namespace repogate
