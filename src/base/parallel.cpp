#include "base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace repogate {

unsigned availableCores() {
#ifdef __linux__
    cpu_set_t allowed{};
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

void parallelFor(unsigned jobs, size_t count, const std::function<void(size_t)>& work) {
    const size_t batch = std::clamp<size_t>(count / (size_t{64} * std::max(jobs, 1U)), 1, 32);
    std::atomic<size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    size_t failedIndex = count;

    const auto drain = [&] {
        for (size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch)) {
            for (size_t index = first; index < std::min(first + batch, count); ++index) {
                try {
                    work(index);
                } catch (...) {
                    const std::lock_guard lock(failureMutex);
                    if (index < failedIndex) {
                        failedIndex = index;
                        failure = std::current_exception();
                    }
                    next = count;
                    return;
                }
            }
        }
    };
    std::vector<std::thread> threads;
    try {
        while (threads.size() + 1 < std::min<size_t>(jobs, count)) threads.emplace_back(drain);
    } catch (const std::system_error&) {
        // Under a process limit, the threads that did start do all the work.
    }
    drain();
    for (std::thread& thread : threads) thread.join();
    if (failure) std::rethrow_exception(failure);
}

} // namespace repogate
