#include "base/supervise.h"

#include "base/error.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

namespace repogate {
namespace {

using Clock = std::chrono::steady_clock;

// While it lives, these signals wait to be asked for, so none can slip between starting a child and watching it.
class HeldSignals {
public:
    HeldSignals() {
        sigemptyset(&held_);
        for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            struct sigaction action {};
            // Under nohup, a hang-up is not meant to stop anything.
            if (sigaction(number, nullptr, &action) != 0 || number != SIGHUP || action.sa_handler != SIG_IGN)
                sigaddset(&held_, number);
        }
        pthread_sigmask(SIG_BLOCK, &held_, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

    // Returns whether this process was asked to stop.
    [[nodiscard]] bool waitUntil(Clock::time_point end) const {
        const auto left = std::max<int64_t>(0, std::chrono::nanoseconds(end - Clock::now()).count());
        const timespec timeout{left / 1'000'000'000, left % 1'000'000'000};
        const int number = sigtimedwait(&held_, nullptr, &timeout);
        return number > 0 && number != SIGCHLD;
    }

private:
    sigset_t held_{};
    sigset_t before_{};
};

// Without reaping it, so that the number of its group cannot yet be reused.
bool hasEnded(int process) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

} // namespace

Supervised supervise(const Program& program, const Descriptor& log, Deadline deadline,
                     const std::function<void()>& tick) {
    using std::chrono::seconds;
    const HeldSignals signals;
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    const int process = startProcess(program, {nothing.number(), log.number(), log.number()}, true);
    Supervised result;
    bool isInterrupted = false;
    while (!hasEnded(process) && !isInterrupted && !result.timedOut) {
        tick();
        isInterrupted =
            signals.waitUntil(std::min(Clock::now() + seconds(1), deadline.value_or(Clock::time_point::max())));
        result.timedOut = deadline && Clock::now() >= *deadline && !hasEnded(process);
    }
    kill(-process, SIGTERM);
    for (const auto graceEnd = Clock::now() + seconds(2); !hasEnded(process) && Clock::now() < graceEnd;) {
        isInterrupted = signals.waitUntil(graceEnd) || isInterrupted;
    }
    kill(-process, SIGKILL);
    static_cast<Ending&>(result) = waitForProcess(process);
    if (isInterrupted) throw Interrupted();
    return result;
}

std::string describe(const Ending& ending) {
    return ending.signal != 0 ? formatted("signal {} ({})", ending.signal, strsignal(ending.signal))
                              : formatted("exit status {}", ending.status);
}

std::string_view platformName() {
#if defined(__APPLE__)
    return "macos";
#elif defined(__CYGWIN__)
    return "windows";
#else
    return "linux";
#endif
}

} // namespace repogate
