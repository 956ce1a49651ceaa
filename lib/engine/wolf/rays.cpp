#include "engine/wolf/rays.hpp"

#include "engine/raster/screen_line.hpp"

namespace mw::wolf {
namespace {

// A ray's progress along one axis of the grid.
struct Crossings {
    Crossings(double from, double direction)
        : sign(direction < 0 ? -1 : 1), apart(direction == 0 ? HUGE_VAL : sign / direction) {
        const double within = from - raster::floor_to_int(from);
        next = direction == 0 ? HUGE_VAL : (direction < 0 ? within : 1 - within) * apart;
    }

    int sign;
    double apart;
    double next; // The distance at which it meets the next grid line.
};

double fraction_of(double value) {
    return value - raster::floor_to_int(value);
}

double across_face(Vec2 point, Facing facing) {
    return fraction_of(facing == Facing::east_west ? point.y : point.x);
}

} // namespace

Hit cast_ray(const Level& level, Vec2 from, Vec2 direction, Bytes* seen) {
    const Map& map = level.map();
    Crossings columns(from.x, direction.x);
    Crossings rows(from.y, direction.y);
    Cell cell{raster::floor_to_int(from.x), raster::floor_to_int(from.y)};
    bool in_doorway = level.is(cell, Tile::Kind::door);
    while (true) {
        const bool sideways = columns.next < rows.next;
        Crossings& crossed = sideways ? columns : rows;
        const Cell step = sideways ? Cell{columns.sign, 0} : Cell{0, rows.sign};
        const Facing facing = facing_of(step);
        const double distance = crossed.next;
        crossed.next += crossed.apart;
        cell = cell + step;
        if (!map.contains(cell))
            return {distance, cell, facing, 0};

        const Tile& tile = level.tile(cell);
        if (tile.kind == Tile::Kind::door) {
            // The game sets the door across whichever way the ray came in, half a cell on.
            const double to_door = distance + crossed.apart / 2;
            if (to_door < (sideways ? rows : columns).next)
                return {to_door, cell, facing, across_face(from + direction * to_door, facing)};
        } else if (tile.kind == Tile::Kind::wall || tile.is_jamb) {
            const double across = across_face(from + direction * distance, facing);
            return {distance, cell, facing, step == west || step == south ? 1 - across : across,
                    tile.is_jamb && in_doorway};
        }
        in_doorway = tile.kind == Tile::Kind::door;
        if (seen != nullptr)
            (*seen)[map.index_of(cell)] = 1;
    }
}

} // namespace mw::wolf
