#include "shots/openness.hpp"

#include <algorithm>
#include <cmath>

namespace mw::shots {

double depth_before(std::span<const Vec2> things, Vec2 gaze, double depth) {
    for (const Vec2 offset : things)
        if (dot(offset, gaze) >= std::abs(cross(offset, gaze)))
            depth = std::min(depth, length(offset));
    return depth;
}

OpenDirection most_open_direction(const std::array<double, directions>& depths, double long_view) {
    OpenDirection best;
    for (int direction = 0; direction < directions; ++direction) {
        const auto depth = [&](int turn) {
            return std::sqrt(depths[(direction + turn + directions) % directions] / long_view);
        };
        const double openness =
            depth(0) * (depth(-2) + 2 * depth(-1) + 2 * depth(1) + depth(2)) / 6;
        if (openness > best.openness)
            best = {direction, openness};
    }
    return best;
}

} // namespace mw::shots
