#include "wolf/outline.hpp"

namespace mw::wolf {

std::vector<Edge> outline(const Level& level) {
    std::vector<Edge> edges;
    const auto add = [&](Vec2 middle, Cell normal, bool opens) {
        const Vec2 half = quarter_turn(corner_of(normal)) * 0.5;
        edges.push_back({middle - half, middle + half, opens});
    };
    for (const Cell cell : level.map().cells()) {
        if (!level.is(cell, Tile::Kind::wall))
            continue;
        for (const Cell step : compass)
            if (level.map().contains(cell + step) && !level.is(cell + step, Tile::Kind::wall))
                add(centre_of(cell) + corner_of(step) * 0.5, step, level.tile(cell).is_pushwall);
    }
    for (const Door& door : level.doors())
        add(centre_of(door.cell), door.passage, !door.is_wiped);
    return edges;
}

} // namespace mw::wolf
