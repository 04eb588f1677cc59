#define DOCTEST_CONFIG_IMPLEMENT
#include "base/console.h"
#include "tests/support/sandbox.h"

#include <unistd.h>

#include <cstdlib>

namespace repogate {

std::string sourceDir() { return REPOGATE_SOURCE_DIR; }

std::string binaryDir() { return REPOGATE_BINARY_DIR; }

} // namespace repogate

int main(int argc, char** argv) {
    using namespace repogate;
    // Run from a hook, the tests would otherwise write to the caller's index.
    Strings inherited;
    for (char** variable = environ; *variable != nullptr; ++variable) inherited.emplace_back(split(*variable, '=')[0]);
    for (const std::string& name : inherited) {
        if (name.starts_with("GIT_") || name.starts_with("CTEST_") || name == "NO_COLOR") unsetenv(name.c_str());
    }
    for (const char* name : {"GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME"}) setenv(name, "test", 1);
    for (const char* name : {"GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL"}) setenv(name, "test@example.com", 1);
    setenv("GIT_CONFIG_GLOBAL", "/dev/null", 1);
    setenv("SOURCE_DATE_EPOCH", "1798761600", 1); // 2027-01-01
    setenv("PATH", formatted("{}/bin:{}", binaryDir(), std::getenv("PATH")).c_str(), 1);
    ignoreWriteSignals();
    return doctest::Context(argc, argv).run();
}
