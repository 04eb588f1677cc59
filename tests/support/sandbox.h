#pragma once

#include "base/disk.h"
#include "base/format.h"
#include "base/process.h"
#include "formats/json.h"

#include <doctest/doctest.h>

#include <ostream>
#include <random>

namespace repogate {

std::string sourceDir();
std::string binaryDir();

// A real git repository in a temporary folder, beside which `..` is free for the test to use.
class Sandbox {
public:
    // Each file starts at a line "-- path --". They are committed.
    explicit Sandbox(std::string_view files = "");
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] std::string path(std::string_view name = "") const;
    void write(std::string_view name, std::string_view bytes) const;
    // Writes and stages files given as to the constructor.
    void add(std::string_view files) const;
    [[nodiscard]] std::string read(std::string_view name) const { return readFile(path(name)); }

    // With bash, in the repository. The built programs are first on PATH.
    [[nodiscard]] Captured shell(std::string_view command) const;
    // The command must succeed. Returns what it printed.
    std::string must(std::string_view command) const;

    // What `repogate ARGUMENTS --format json` prints.
    [[nodiscard]] Node json(std::string_view arguments) const;
    // Its errors, as "rule subject; rule subject" without the rules' family. The exit status must agree.
    [[nodiscard]] std::string errors(std::string_view arguments) const;
    // It must exit with status 2. Returns what it printed.
    [[nodiscard]] std::string refusal(std::string_view arguments) const;

private:
    std::string folder_;
};

// The same choices on every machine.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    size_t below(size_t count) { return engine_() % count; }
    std::string pick(const Strings& choices) { return choices[below(choices.size())]; }

private:
    std::mt19937 engine_;
};

// Passes, and shows the text when it does not.
#define CHECK_HAS(text, part)                                                                                          \
    do {                                                                                                               \
        const std::string searched(text);                                                                              \
        CHECK_MESSAGE(contains(searched, part), searched);                                                             \
    } while (false)

} // namespace repogate
