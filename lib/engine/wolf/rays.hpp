#pragma once

#include "base/vec2.hpp"
#include "wolf/level.hpp"

namespace mw::wolf {

// Where a ray ended.
struct Hit {
    double distance; // In lengths of its direction.
    Cell cell;       // Outside the map, if nothing stopped it.
    Facing facing;
    double across; // From 0 to 1 over the picture.
    bool shows_jamb = false;
};

// Follows a ray from cell to cell until it meets a wall or a door, which are all shut. As in the
// game, no wall stops it in the cell where it starts. `seen` gets a mark for each cell it crosses.
Hit cast_ray(const Level& level, Vec2 from, Vec2 direction, Bytes* seen = nullptr);

} // namespace mw::wolf
