// tcltest, which exits 0 whatever happens, and tcllib's sak.tcl, which wraps it.
#include "results/readers.h"

namespace repogate {
namespace {

class TclTestReader : public LogReader {
public:
    void read(std::string_view line) override {
        constexpr std::string_view failed = " FAILED";
        if (line.starts_with("==== ") && !line.starts_with("==== Contents of test case")) {
            // A failure opens with its name and description, and closes with its name alone.
            const std::string_view name = line.substr(5, line.size() - 5 - std::min(line.size() - 5, failed.size()));
            if (line.ends_with(failed) && !opening_.empty() && opening_.starts_with(name)) {
                result.add(std::string(trimmed(name)), Outcome::Failed);
                opening_.clear();
            } else if (opening_.empty()) {
                opening_ = line.substr(5);
            }
        } else if (line.starts_with("++++ ") && line.ends_with(" PASSED")) {
            result.add(std::string(Span{5, std::max<size_t>(5, line.size() - 7)}.of(line)), Outcome::Passed);
        } else if (const size_t mark = line.starts_with("++++ ") ? line.find(" SKIPPED:", 5) : npos; mark != npos) {
            result.add(std::string(Span{5, mark}.of(line)), Outcome::Skipped);
        } else if (line.starts_with("Test file error:") || line.starts_with("Test files exiting with errors")) {
            // A file that only wrote to standard error looks the same as one that did so and then gave up.
            result.doubt(formatted("a test file crashed or wrote to standard error: {}", trimmed(line.substr(0, 200))));
        } else if (line.starts_with("Tests began at")) {
            ++runsOpen_;
        } else if (contains(line, "Total")) {
            readTotals(line);
        }
    }

    void finish(bool) override {
        if (!hasTotals_ || runsOpen_ > 0) result.doubt("it has no totals");
        const size_t passed = result.count(Outcome::Passed);
        const size_t skipped = result.count(Outcome::Skipped);
        if (result.count(Outcome::Failed) != failed_ || passed > passed_ || total_ != passed_ + skipped_ + failed_) {
            result.doubt("its totals disagree with the tests that it lists");
        }
        result.unnamedPassed = passed_ - std::min(passed, passed_);
        result.unnamedSkipped = skipped_ - std::min(skipped, skipped_);
    }

private:
    void readTotals(std::string_view line) {
        static const Regex totals(R"(.*:\s+Total\s+(\d+)\s+Passed\s+(\d+)\s+Skipped\s+(\d+)\s+Failed\s+(\d+)\s*)");
        Regex::Groups groups;
        if (!totals.matchWhole(line, groups)) return;
        total_ += countIn(groups[1]);
        passed_ += countIn(groups[2]);
        skipped_ += countIn(groups[3]);
        failed_ += countIn(groups[4]);
        hasTotals_ = true;
        runsOpen_ -= runsOpen_ > 0 ? 1 : 0;
        opening_.clear();
    }

    std::string opening_;
    size_t runsOpen_ = 0;
    size_t total_ = 0;
    size_t passed_ = 0;
    size_t skipped_ = 0;
    size_t failed_ = 0;
    bool hasTotals_ = false;
};

class SakReader final : public TclTestReader {
public:
    void read(std::string_view line) override {
        if (line.starts_with("@@ Module ")) {
            requireModuleEnded();
            module_ = line.substr(10);
            result.enter(module_);
        } else if (line.starts_with("@@ End ")) {
            module_.clear();
        } else if (line.starts_with("#Errors")) {
            const auto errors = parseInteger(trimmed(line.substr(7)));
            hasSummary_ = errors.has_value();
            if (errors > 0)
                result.doubt(formatted("{} raised an error", counted(static_cast<size_t>(*errors), "test file")));
        } else {
            TclTestReader::read(line);
        }
    }

    void finish(bool lastLineIsWhole) override {
        requireModuleEnded();
        if (!hasSummary_) result.doubt("it has no totals");
        TclTestReader::finish(lastLineIsWhole);
    }

private:
    void requireModuleEnded() {
        if (!module_.empty()) result.doubt(formatted("the module {} never finished", module_));
    }

    std::string module_;
    bool hasSummary_ = false;
};

} // namespace

std::unique_ptr<LogReader> tcltestReader() { return std::make_unique<TclTestReader>(); }

std::unique_ptr<LogReader> sakReader() { return std::make_unique<SakReader>(); }

} // namespace repogate
