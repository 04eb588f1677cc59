#pragma once

#include "base/descriptor.h"
#include "base/text.h"

#include <array>

namespace repogate {

// A program from PATH and its arguments. No shell is involved.
struct Program {
    Strings arguments;
    std::string folder;  // empty: this process's own
    Strings environment; // NAME=VALUE, added to what is inherited
};

struct Ending {
    int status = 0; // -1 after a signal
    int signal = 0;
    [[nodiscard]] bool succeeded() const { return status == 0; }
};

struct Captured : Ending {
    std::string out;
    std::string err;
};

// Starts a program on the given standard input, output and error, and returns its process ID. Throws Error.
int startProcess(const Program& program, std::array<int, 3> streams, bool ownProcessGroup = false);
Ending waitForProcess(int process);

// Runs a program to its end. Throws Error only when it cannot be started.
Captured capture(const Program& program, std::string_view input = {});

// A program that answers requests on its standard input for as long as this object lives.
class Coprocess {
public:
    explicit Coprocess(const Program& program);
    Coprocess(const Coprocess&) = delete;
    Coprocess& operator=(const Coprocess&) = delete;
    ~Coprocess();

    void send(std::string_view request);
    std::string receiveLine();
    void receive(std::string& bytes, size_t count);

private:
    Descriptor requests_;
    Descriptor answers_;
    std::string unread_;
    int process_ = 0;
};

} // namespace repogate
