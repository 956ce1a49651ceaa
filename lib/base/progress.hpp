#pragma once

#include <functional>
#include <string>

namespace mw {

// How long work shows that it is moving. It is called as the work starts, and what it returns after
// each step, from any thread.
using StartProgress = std::function<std::function<void()>(std::size_t steps, std::string unit)>;

inline std::function<void()> no_progress(std::size_t /*steps*/, const std::string& /*unit*/) {
    return [] {};
}

} // namespace mw
