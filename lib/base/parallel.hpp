#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace mw {

// Calls `work` for each index below `count`, on up to `threads` threads. If calls throw, the
// exception of the lowest index is rethrown, as it would be on one thread.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

// The results of `work` for each of `items`, in their order whatever the thread count.
template <typename Items, typename Work>
auto parallel_map(const Items& items, int threads, Work work) {
    using Result = std::invoke_result_t<Work, decltype(items[0])>;
    static_assert(!std::is_same_v<Result, bool>, "threads would share the words of vector<bool>");
    std::vector<Result> results(items.size());
    parallel_for(items.size(), threads, [&](std::size_t i) { results[i] = work(items[i]); });
    return results;
}

int core_count();

} // namespace mw
