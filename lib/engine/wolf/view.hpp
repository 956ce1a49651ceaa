#pragma once

#include "base/vec2.hpp"
#include "engine/raster/frame.hpp"
#include "engine/wolf/art.hpp"
#include "wolf/level.hpp"

#include <map>

// Wolfenstein's view: a ray through the grid for each column, then the sprites from far to near.
namespace mw::wolf {

struct Camera {
    Vec2 position; // The player's, in cells.
    double angle;  // Degrees anticlockwise from east.
};

inline Vec2 heading(double angle) {
    return unit_vector(-angle / 360);
}

struct Scene {
    const Level& level;
    const Art& art;
    std::uint8_t ceiling;
    std::uint32_t clock; // The game's count of rendered frames.
    bool with_sprites = true;
};

// What a view revealed.
struct ViewReport {
    std::map<int, Cell> absent_pages; // Each with a cell that wants it.
    std::optional<Cell> leak;         // Where a ray left the map.
    int dropped_sprites = 0;          // In view, but past the engine's limit.
};

ViewReport draw_view(raster::Frame& frame, const Scene& scene, const Camera& camera);

} // namespace mw::wolf
