#include "lint/build_repair.hpp"

#include "buildeng/windows.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/duke_switches.hpp"

#include <utility>

namespace mw::lint {
namespace {

// The one index of `candidates` that fits, if there is just one.
template <typename Fits>
std::optional<int> only_one(build::IndexRange candidates, Fits fits) {
    std::optional<int> found;
    for (const int index : candidates)
        if (fits(index) && std::exchange(found, index))
            return std::nullopt;
    return found;
}

// The walls whose nextwall the game may read, or that are part of a window.
std::vector<bool> walls_to_leave(const MapCheck& check) {
    const build::Map& map = check.map;
    // A moving corner is dragged along nextwall through every sector that shares it.
    std::set<std::pair<double, double>> moving_corners;
    for (const int sector : indexes_of(map.sectors))
        if (check.has_duke_tags ? check.travels(sector) : check.may_change(sector))
            for (const int wall : check.shape.walls(sector))
                moving_corners.emplace(check.shape.segment(wall).from.x,
                                       check.shape.segment(wall).from.y);

    std::vector<bool> leave;
    for (const int index : indexes_of(map.walls)) {
        const build::Wall& wall = map.walls[index];
        const build::Segment& edge = check.shape.segment(index);
        leave.push_back(wall.has(build::Wall::swap_bottom) || wall.has(build::Wall::masked) ||
                        wall.has(build::Wall::one_way) || duke::is_force_field(wall.overpicnum) ||
                        wall.lotag != 0 || moving_corners.contains({edge.from.x, edge.from.y}) ||
                        moving_corners.contains({edge.to.x, edge.to.y}));
    }
    for (const build::NextwallWindow& window : build::find_windows(map))
        leave[window.guest] = leave[window.far_wall] = leave[window.owner] = true;
    return leave;
}

// What the wall's nextwall should be, where that is beyond doubt.
std::optional<int> true_nextwall(const MapCheck& check, int index) {
    const build::Map& map = check.map;
    const build::Wall& wall = map.walls[index];
    const int sector = check.shape.owners()[index];
    if (map.has_wall(wall.nextwall) && build::walls_face(map, index, wall.nextwall) &&
        (wall.nextsector < 0 || check.shape.owners()[wall.nextwall] == wall.nextsector))
        return std::nullopt;
    if (wall.nextsector < 0)
        return -1;
    if (!map.has_sector(wall.nextsector) || wall.nextsector == sector)
        return std::nullopt;
    const auto behind = only_one(check.shape.walls(wall.nextsector), [&](int other) {
        return check.shape.segment(index).is_reverse_of(check.shape.segment(other));
    });
    return behind && map.walls[*behind].nextsector == sector ? behind : std::nullopt;
}

} // namespace

std::vector<std::string> repair_build_map(build::Map& map, const MapContext& game) {
    const Origin nowhere;
    if (beyond_any_port(map, nowhere))
        return {};
    const build::Map before = map;
    const MapCheck check(before, nowhere, game);
    std::vector<std::string> repairs;

    const auto home = only_one(indexes_of(before.sectors), [&](int sector) {
        return check.shape.holds(sector, build::to_vec(before.start.position));
    });
    if (home && home != before.start.sectnum) {
        repairs.push_back(
            fmt::format("the start's sector was {}, now {}", map.start.sectnum, *home));
        map.start.sectnum = *home;
    }

    const std::vector<bool> leave = walls_to_leave(check);
    for (const int index : indexes_of(before.walls)) {
        build::Wall& wall = map.walls[index];
        const auto nextwall = leave[index] ? std::nullopt : true_nextwall(check, index);
        if (!nextwall || nextwall == wall.nextwall)
            continue;
        repairs.push_back(
            fmt::format("wall {}'s nextwall was {}, now {}", index, wall.nextwall, *nextwall));
        wall.nextwall = *nextwall;
    }
    return repairs;
}

} // namespace mw::lint
