// go test -json: one event on each line.
#include "base/error.h"
#include "formats/json.h"
#include "results/readers.h"

#include <map>

namespace repogate {
namespace {

class GoReader final : public LogReader {
public:
    void read(std::string_view line) override {
        if (line.starts_with("FAIL") && contains(line, " failed]")) result.doubt("the build failed");
        if (!line.starts_with('{')) return;
        // Most lines only quote a test's output.
        if (contains(line, R"("Action":"output")") && line.ends_with('}') && !contains(line, R"("Output":"panic: )"))
            return;
        try {
            readEvent(parseJson(line));
        } catch (const ParseError&) {
            result.doubt("it has a line that is cut short");
        }
    }

    void finish(bool) override {
        for (const auto& [name, package] : open_) {
            result.doubt(formatted("{} never finished", package.running.empty() ? name : *package.running.begin()));
        }
        if (!anyEnded_) result.doubt("it has no totals");
        result.mergeRepeats();
    }

private:
    struct Package {
        StringSet running;
        bool anyFailed = false;
    };

    void readEvent(const Node& event) {
        const std::string& action = event["Action"].text;
        const std::string& name = event["Package"].text;
        const std::string& test = event["Test"].text;
        if (action == "build-fail" || event.find("FailedBuild") != nullptr) result.doubt("the build failed");
        if (action == "output" && event["Output"].text.starts_with("panic: "))
            result.doubt(formatted("{} panicked, so later tests never ran", test.empty() ? name : test));
        const bool ends = action == "pass" || action == "fail" || action == "skip";
        if (!ends && action != "run" && action != "start") return;
        Package& package = open_[name];
        if (action == "run" && !test.starts_with("Benchmark")) package.running.insert(test);
        if (!ends) return;
        if (!test.empty()) {
            package.running.erase(test);
            package.anyFailed = package.anyFailed || action == "fail";
            result.enter(name);
            return result.add(test, action == "pass"   ? Outcome::Passed
                                    : action == "fail" ? Outcome::Failed
                                                       : Outcome::Skipped);
        }
        if (!package.running.empty())
            result.doubt(
                formatted("{} never finished", *std::min_element(package.running.begin(), package.running.end())));
        if (action == "fail" && !package.anyFailed)
            result.doubt(formatted("the package {} failed outside any test", name));
        open_.erase(name);
        anyEnded_ = true;
    }

    std::map<std::string, Package> open_;
    bool anyEnded_ = false;
};

} // namespace

std::unique_ptr<LogReader> goReader() { return std::make_unique<GoReader>(); }

} // namespace repogate
