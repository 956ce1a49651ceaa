#include "buildeng/windows.hpp"

#include <algorithm>

namespace mw::build {

std::optional<NextwallWindow> window_of(const Map& map, const std::vector<int>& owners, int wall) {
    const Wall& guest = map.walls[wall];
    if (!map.has_wall(guest.nextwall) || !map.has_sector(guest.nextsector) ||
        owners[guest.nextwall] != guest.nextsector || owners[wall] == guest.nextsector)
        return std::nullopt;
    const int owner = map.walls[guest.nextwall].nextwall;
    if (!map.has_wall(owner) || owners[owner] < 0 || owners[owner] == owners[wall] ||
        map.walls[owner].nextwall != guest.nextwall)
        return std::nullopt;
    return NextwallWindow{wall, guest.nextwall, owner};
}

bool walls_face(const Map& map, int wall, int other) {
    // A guest may stand a little inside the far sector, to keep clear of its owner in the editor.
    constexpr double widest_gap = 128;
    const Vec2 origin = to_vec(map.walls[other].start);
    const Vec2 along = to_vec(end_of(map, map.walls[other])) - origin;
    const Vec2 start = to_vec(map.walls[wall].start) - origin;
    const Vec2 end = to_vec(end_of(map, map.walls[wall])) - origin;
    const double furthest = std::max(std::abs(cross(along, start)), std::abs(cross(along, end)));
    return furthest <= widest_gap * length(along) &&
           std::max(dot(along, end), 0.0) < std::min(dot(along, start), dot(along, along));
}

std::vector<NextwallWindow> find_windows(const Map& map) {
    const std::vector<int> owners = wall_owners(map);
    std::vector<NextwallWindow> windows;
    for (int wall = 0; wall < std::ssize(map.walls); ++wall)
        if (const auto window = window_of(map, owners, wall);
            window && walls_face(map, wall, window->far_wall))
            windows.push_back(*window);
    return windows;
}

} // namespace mw::build
