#pragma once

#include "engine/buildeng/lens.hpp"
#include "engine/buildeng/shading.hpp"
#include "engine/raster/frame.hpp"
#include "game/buildeng/level.hpp"

#include <map>
#include <set>

// Draws a Build map as the engine's classic renderer does, glitches included.
namespace mw::build {

inline constexpr int level_horiz = 100;

struct Camera {
    Point position;
    int z = 0;
    int ang = 0;
    int horiz = level_horiz;
    int sector = 0; // Must exist.
};

// All that stays the same from one view of a level to the next.
struct Scene {
    const Level& level;
    const Shading& shading;
    const Lens& lens;
    std::uint32_t clock = 0; // Of 120 Hz, for tile animation.
};

// A part of the map that can be at fault.
struct MapElement {
    enum Kind { wall, ceiling, floor, sector, sprite };

    Kind kind;
    int index;

    static MapElement surface(int of_sector, Side side) {
        return {side == Side::floor ? floor : ceiling, of_sector};
    }
    auto operator<=>(const MapElement&) const = default;
};

// What a view revealed, besides its picture.
struct ViewReport {
    std::map<MapElement, int> unpainted;     // Pixels that nothing painted, by what left them open.
    std::map<int, MapElement> missing_tiles; // Each with one of its users.
    // Sectors that overlap on the plan, where the second shows in place of the first.
    std::set<std::pair<int, int>> overlaps;
    int sprites = 0; // That the engine would list for drawing.
    int most_crowded_sector = 0;
    bool is_cut_short = false;      // It has more mirrors and TROR openings than are drawn.
    bool drew_opening_tile = false; // That of sector over sector, on anything.
    std::vector<bool> entered;      // For each sector.
};

// Replaces what `frame` holds. Its size must be the lens's.
ViewReport draw_view(raster::Frame& frame, const Scene& scene, const Camera& camera);

} // namespace mw::build
