#pragma once

#include "base/vec2.hpp"
#include "buildeng/map.hpp"

#include <algorithm>
#include <optional>

// Questions about a map's shape. All of them are safe to ask of a damaged map.
namespace mw::build {

inline Vec2 to_vec(Point point) {
    return {double(point.x), double(point.y)};
}

// A coordinate or height, held to what a map can store.
inline std::int32_t to_map_units(double value) {
    return static_cast<std::int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX));
}

// The unit vector that a Build angle faces.
inline Vec2 heading(double ang) {
    return unit_vector(ang / full_turn);
}

// Consecutive indexes, for a range-based for.
struct IndexRange {
    struct Iterator {
        int index;

        int operator*() const { return index; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    int first = 0;
    int last = 0; // One past the end.

    Iterator begin() const { return {first}; }
    Iterator end() const { return {last}; }
    int size() const { return last - first; }
    bool contains(int index) const { return index >= first && index < last; }
};

// Those of a sector's walls that exist.
IndexRange walls_of(const Map& map, int sector);

// Where a wall ends; at its own start if its point2 is out of range.
inline Point end_of(const Map& map, const Wall& wall) {
    return map.has_wall(wall.point2) ? map.walls[wall.point2].start : wall.start;
}

// The sector that owns each wall, or -1.
std::vector<int> wall_owners(const Map& map);

// Whether `point` is inside the sector or on its edge.
bool sector_holds(const Map& map, int sector, Point point);

// The engine's search: `hint` first, then its neighbours, then every sector from the last down.
std::optional<int> find_sector(const Map& map, Point point, int hint = -1);

struct WayOut {
    int wall;
    double distance; // In lengths of the ray's direction.
};

// The first wall past `reached` through which a ray leaves the sector.
std::optional<WayOut> way_out(const Map& map, int sector, Vec2 from, Vec2 direction,
                              double reached);

// The plane of a floor or ceiling. A slope hinges on its sector's first wall.
struct SurfacePlane {
    Vec2 hinge;
    Vec2 gradient; // Zero if it is flat.
    double z = 0;

    double z_at(Vec2 point) const { return z + dot(point - hinge, gradient); }
};

SurfacePlane plane_of(const Map& map, int sector, Side side);

// Whether height `z` is above the ceiling, or below the floor, where that would be at `point`.
bool is_beyond(const Map& map, int sector, Vec2 point, double z, Side side);

} // namespace mw::build
