// JUnit XML, as CTest, GoogleTest, doctest, Catch2 and pytest each write it.
#include "base/limits.h"
#include "results/readers.h"

#include <pugixml.hpp>

namespace repogate {
namespace {

struct CaseAttributes {
    std::string_view name;
    std::string_view className;
    std::string_view status;

    explicit CaseAttributes(pugi::xml_node element) {
        for (pugi::xml_attribute attribute = element.first_attribute(); !attribute.empty();
             attribute = attribute.next_attribute()) {
            const std::string_view key = attribute.name();
            if (key == "name") name = attribute.value();
            if (key == "classname") className = attribute.value();
            if (key == "status") status = attribute.value();
        }
    }
};

class JUnitReader {
public:
    RunResult result;

    void readSuite(pugi::xml_node suite, size_t depth) {
        if (depth > limits::nesting)
            return result.doubt(formatted("its suites are nested more than {} levels deep", limits::nesting));
        const size_t first = result.tests.size();
        const bool outerCountedAssertions =
            std::exchange(countsAssertions_, !suite.attribute("doctest_version").empty() ||
                                                 suite.attribute("hostname").value() == std::string_view("tbd"));
        for (pugi::xml_node child = suite.first_child(); !child.empty(); child = child.next_sibling()) {
            const std::string_view kind = child.name();
            if (kind == "testcase") readCase(child);
            if (kind == "testsuite" || kind == "testsuites") readSuite(child, depth + 1);
            if (kind == "error" || kind == "failure") result.doubt("a suite failed outside any test");
        }
        if (!countsAssertions_) compareTotals(suite, first);
        countsAssertions_ = countsAssertions_ || outerCountedAssertions;
    }

private:
    void compareTotals(pugi::xml_node suite, size_t first) {
        size_t distinct = 0;
        bool anyFailed = false;
        for (size_t i = first; i < result.tests.size(); ++i) {
            distinct += i == first || result.tests[i].name != result.tests[i - 1].name ? 1 : 0;
            anyFailed = anyFailed || result.tests[i].outcome == Outcome::Failed;
        }
        const size_t listed = result.tests.size() - first;
        const size_t stated = suite.attribute("tests").as_ullong(listed);
        if (stated > listed || stated < distinct)
            result.doubt(formatted("it counts {} but lists {}", counted(stated, "test"), listed));
        if (suite.attribute("failures").as_ullong() + suite.attribute("errors").as_ullong() > 0 && !anyFailed)
            result.doubt("it counts failures but lists none");
    }

    void noteCrash(pugi::xml_node error, std::string_view name) {
        static const Regex fatalSignal(R"((?m)^\s*SIG[A-Z]+ - )");
        if (countsAssertions_ && fatalSignal.foundIn(error.child_value()))
            result.doubt(formatted("the program crashed in {}, so later tests never ran", name));
        if (error.attribute("message").value() == std::string_view("collection failure"))
            result.doubt(formatted("{} could not be collected", name));
    }

    void readCase(pugi::xml_node element) {
        const CaseAttributes test(element);
        Outcome outcome = test.status == "notrun" || test.status == "disabled" ? Outcome::Skipped
                          : test.status == "fail"                              ? Outcome::Failed
                                                                               : Outcome::Passed;
        std::string_view reason;
        bool mayFail = false;
        for (pugi::xml_node child = element.first_child(); !child.empty(); child = child.next_sibling()) {
            const std::string_view kind = child.name();
            const std::string_view message = child.attribute("message").value();
            if (kind == "error") noteCrash(child, test.name);
            mayFail = mayFail || (kind == "skipped" && contains(message, "!mayfail"));
            // CTest writes a test that it could not start, and a failed SetUpTestSuite, as skipped.
            const bool wasNotStarted = kind == "skipped" && test.status == "notrun" && !message.empty() &&
                                       !message.starts_with("SKIP_") && message != "Disabled";
            const bool hidesFailure = kind == "system-out" && outcome == Outcome::Skipped &&
                                      contains(child.child_value(), "FAILED TEST SUITE");
            if (kind == "failure" || kind == "error" || wasNotStarted || hidesFailure) {
                outcome = Outcome::Failed;
                if (reason.empty()) reason = hidesFailure ? "its SetUpTestSuite failed" : message;
            } else if (kind == "skipped" && outcome != Outcome::Failed) {
                outcome = Outcome::Skipped;
            }
        }
        if (test.name.empty())
            return result.doubt("a test has no name: the run was interrupted, or failed outside any test");

        const bool classAddsNothing = test.className.empty() || test.className == test.name;
        result.enter(classAddsNothing ? "" : test.className);
        std::string name;
        name.reserve(test.className.size() + test.name.size() + 1);
        // doctest's class is a file, and Catch2's is the program.
        if (!classAddsNothing && !countsAssertions_) name.append(test.className).append(1, '.');
        result.add(std::move(name.append(test.name)), mayFail ? Outcome::Skipped : outcome, reason);
    }

    bool countsAssertions_ = false;
};

} // namespace

RunResult readJUnit(std::string& text) {
    // A program that prints its XML may print other things around it.
    const size_t start = std::min(findText(text, "<testsuite"), text.size());
    const size_t lastTag = text.rfind("</testsuite");
    const size_t end =
        lastTag == npos || lastTag < start ? text.size() : std::min(text.find('>', lastTag), text.size() - 1) + 1;
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer_inplace(text.data() + start, end - start, pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
        return incompleteRun(formatted("its XML is cut short or malformed at byte {}: {}",
                                       start + static_cast<size_t>(parsed.offset), parsed.description()));
    JUnitReader reader;
    reader.result.tests.reserve(text.size() / 128);
    for (const pugi::xml_node suite : document.children()) reader.readSuite(suite, 0);
    if (contains(std::string_view(text).substr(end), "<testsuite")) reader.result.doubt("its XML is cut short");
    reader.result.mergeRepeats();
    return std::move(reader.result);
}

} // namespace repogate
