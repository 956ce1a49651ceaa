#pragma once

#include "base/vec2.hpp"

#include <algorithm>
#include <limits>

namespace mw {

// An upright rectangle on the plan of a map. It starts out holding nothing.
struct Bounds {
    Vec2 low{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Vec2 high = -low;

    void add(Vec2 p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    bool empty() const { return low.x > high.x; }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) * 0.5; }
    bool holds(Vec2 p) const {
        return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
    }
    // Whether the two would still meet if one were shrunk by `depth` all round.
    bool meets(const Bounds& other, double depth = 0) const {
        return low.x + depth <= other.high.x && other.low.x + depth <= high.x &&
               low.y + depth <= other.high.y && other.low.y + depth <= high.y;
    }
};

} // namespace mw
