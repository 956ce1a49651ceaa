#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace mw {

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_mutex;
    std::size_t failed_index = count;
    std::exception_ptr failure;

    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(failure_mutex);
                if (index < failed_index) {
                    failed_index = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> workers;
        while (workers.size() + 1 < std::min<std::size_t>(threads, count))
            workers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

int core_count() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

} // namespace mw
