#include "buildeng/geometry.hpp"

#include <algorithm>

namespace mw::build {

IndexRange walls_of(const Map& map, int sector) {
    const Sector& s = map.sectors[sector];
    const int count = static_cast<int>(map.walls.size());
    const int first = std::clamp<int>(s.wallptr, 0, count);
    return {first, std::clamp(s.wallptr + s.wallnum, first, count)};
}

std::vector<int> wall_owners(const Map& map) {
    std::vector<int> owners(map.walls.size(), -1);
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector)
        for (const int wall : walls_of(map, sector))
            owners[wall] = sector;
    return owners;
}

bool sector_holds(const Map& map, int sector, Point point) {
    bool inside = false;
    for (const int index : walls_of(map, sector)) {
        const Wall& wall = map.walls[index];
        const Point end = end_of(map, wall);
        if (point.y < std::min(wall.start.y, end.y) || point.y > std::max(wall.start.y, end.y))
            continue;
        const Vec2 a = to_vec(wall.start) - to_vec(point);
        const Vec2 b = to_vec(end) - to_vec(point);
        const double turn = cross(a, b);
        if (turn == 0 && dot(a, b) <= 0)
            return true;
        // The engine counts the walls toward -x, which matters where a loop is open.
        if ((a.y > 0) != (b.y > 0) && (turn > 0) != (b.y > 0))
            inside = !inside;
    }
    return inside;
}

std::optional<int> find_sector(const Map& map, Point point, int hint) {
    if (map.has_sector(hint)) {
        if (sector_holds(map, hint, point))
            return hint;
        for (const int wall : walls_of(map, hint)) {
            const int neighbour = map.walls[wall].nextsector;
            if (map.has_sector(neighbour) && sector_holds(map, neighbour, point))
                return neighbour;
        }
    }
    for (int sector = static_cast<int>(map.sectors.size()) - 1; sector >= 0; --sector)
        if (sector_holds(map, sector, point))
            return sector;
    return std::nullopt;
}

std::optional<WayOut> way_out(const Map& map, int sector, Vec2 from, Vec2 direction,
                              double reached) {
    std::optional<WayOut> nearest;
    for (const int index : walls_of(map, sector)) {
        const Wall& wall = map.walls[index];
        const Vec2 start = to_vec(wall.start) - from;
        const Vec2 end = to_vec(end_of(map, wall)) - from;
        if (cross(direction, start) > 0 || cross(direction, end) <= 0)
            continue;
        const double distance = cross(start, end) / cross(direction, end - start);
        if (distance > reached && (!nearest || distance < nearest->distance))
            nearest = {index, distance};
    }
    return nearest;
}

SurfacePlane plane_of(const Map& map, int sector, Side side) {
    const Surface& surface = map.sectors[sector].surface(side);
    SurfacePlane plane{.z = double(surface.z)};
    const IndexRange walls = walls_of(map, sector);
    if (!surface.has(Surface::sloped) || walls.size() == 0)
        return plane;
    const Wall& hinge = map.walls[walls.first];
    plane.hinge = to_vec(hinge.start);
    const Vec2 along = to_vec(end_of(map, hinge)) - plane.hinge;
    if (along != Vec2{})
        plane.gradient = quarter_turn(along) * (surface.heinum / 256.0 / length(along));
    return plane;
}

bool is_beyond(const Map& map, int sector, Vec2 point, double z, Side side) {
    const double surface = plane_of(map, sector, side).z_at(point);
    return side == Side::floor ? z > surface : z < surface;
}

} // namespace mw::build
