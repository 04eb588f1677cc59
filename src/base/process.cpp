#include "base/process.h"

#include "base/error.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>

namespace repogate {
namespace {

constexpr size_t chunkBytes = 65536;

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot create a pipe: {}", lastSystemError());
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
    }
};

std::vector<char*> pointersTo(const Strings& strings) {
    std::vector<char*> pointers;
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    return pointers;
}

std::vector<char*> environmentWith(const Strings& added) {
    std::vector<char*> variables = pointersTo(added);
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view entry = *variable;
        const std::string_view name = entry.substr(0, entry.find('=') + 1);
        const auto overrides = [&](const std::string& other) { return other.starts_with(name); };
        if (!anyOf(added, overrides)) variables.push_back(*variable);
    }
    return variables;
}

} // namespace

int startProcess(const Program& program, std::array<int, 3> streams, bool ownProcessGroup) {
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    for (size_t i = 0; i < streams.size(); ++i) {
        posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
    }
    if (!program.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, program.folder.c_str());

    // A child must not inherit the signals that this process ignores or blocks.
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    sigset_t signals{};
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    const int flags = POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | (ownProcessGroup ? POSIX_SPAWN_SETPGROUP : 0);
    posix_spawnattr_setflags(&attributes, static_cast<short>(flags));

    std::vector<char*> arguments = pointersTo(program.arguments);
    std::vector<char*> environment = environmentWith(program.environment);
    arguments.push_back(nullptr);
    environment.push_back(nullptr);
    pid_t process = 0;
    const int error = posix_spawnp(&process, arguments[0], &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) fail("cannot start {}: {}", program.arguments[0], std::generic_category().message(error));
    return process;
}

Ending waitForProcess(int process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0) {
        if (errno != EINTR) return {-1, 0};
    }
    return WIFSIGNALED(status) ? Ending{-1, WTERMSIG(status)} : Ending{WEXITSTATUS(status), 0};
}

Captured capture(const Program& program, std::string_view input) {
    Pipe in;
    Pipe out;
    Pipe err;
    const int process = startProcess(program, {in.reading.number(), out.writing.number(), err.writing.number()});
    in.reading.close();
    out.writing.close();
    err.writing.close();
    fcntl(in.writing.number(), F_SETFL, O_NONBLOCK);

    Captured result;
    while (out.reading.isOpen() || err.reading.isOpen()) {
        if (input.empty()) in.writing.close();
        std::array<pollfd, 3> ready{
            {{in.writing.number(), POLLOUT, 0}, {out.reading.number(), POLLIN, 0}, {err.reading.number(), POLLIN, 0}}};
        if (poll(ready.data(), ready.size(), -1) < 0) continue;
        if (ready[0].revents != 0) {
            const ssize_t count = write(in.writing.number(), input.data(), input.size());
            if (count >= 0 || errno == EPIPE)
                input.remove_prefix(count < 0 ? input.size() : static_cast<size_t>(count));
        }
        if (ready[1].revents != 0 && out.reading.readInto(result.out, chunkBytes) == 0) out.reading.close();
        if (ready[2].revents != 0 && err.reading.readInto(result.err, 4096) == 0) err.reading.close();
    }
    in.writing.close();
    static_cast<Ending&>(result) = waitForProcess(process);
    return result;
}

Coprocess::Coprocess(const Program& program) {
    Pipe in;
    Pipe out;
    const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    process_ = startProcess(program, {in.reading.number(), out.writing.number(), nowhere.number()});
    requests_ = std::move(in.writing);
    answers_ = std::move(out.reading);
}

Coprocess::~Coprocess() {
    requests_.close();
    answers_.close();
    waitForProcess(process_);
}

void Coprocess::send(std::string_view request) {
    if (!writeAll(requests_.number(), request)) throw Error(lastSystemError());
}

std::string Coprocess::receiveLine() {
    while (!contains(unread_, '\n')) {
        if (answers_.readInto(unread_, 4096) == 0) fail("the program ended before it answered");
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

void Coprocess::receive(std::string& bytes, size_t count) {
    bytes.assign(unread_, 0, count);
    unread_.erase(0, bytes.size());
    bytes.reserve(count);
    while (bytes.size() < count) {
        if (answers_.readInto(bytes, std::min(count - bytes.size(), chunkBytes)) == 0) {
            fail("the program ended before it answered");
        }
    }
}

} // namespace repogate
