#pragma once

#include "base/vec2.hpp"
#include "wolf/level.hpp"

namespace mw::wolf {

inline Vec2 corner_of(Cell cell) {
    return {double(cell.x), double(cell.y)};
}

inline Vec2 centre_of(Cell cell) {
    return corner_of(cell) + Vec2{0.5, 0.5};
}

struct Edge {
    Vec2 from;
    Vec2 to;
    bool opens; // A door or a pushwall.
};

// A level from above, in cells: the faces of its walls, and its doors.
std::vector<Edge> outline(const Level& level);

} // namespace mw::wolf
