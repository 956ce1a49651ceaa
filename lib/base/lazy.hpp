#pragma once

#include <mutex>
#include <optional>

namespace mw {

// A value that is made when it is first asked for, by whichever thread asks. If making it throws,
// the next to ask tries again.
template <typename Value>
class Lazy {
public:
    template <typename Make>
    const Value& get(Make make) const {
        const std::lock_guard lock(mutex_);
        if (!value_)
            value_.emplace(make());
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<Value> value_;
};

} // namespace mw
