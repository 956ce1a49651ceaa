#include "game/buildeng/duke/planes.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace mw::build {
namespace {

constexpr int facing_south = 512;
constexpr int facing_north = 1536;

// A floor or ceiling; or if it is in a bunch, all on both sides of that.
std::vector<Surface*> joined_surfaces(Map& map, std::span<const Bunch> bunches, int sector,
                                      Side side) {
    const auto bunch =
        std::ranges::find(bunches, bunch_of(map, sector, side),
                          [](const Bunch& one) { return std::optional(one.number); });
    if (bunch == bunches.end())
        return {&map.sectors[sector].surface(side)};
    std::vector<Surface*> surfaces;
    for (const Side each : both_sides)
        for (const int member : bunch->sectors(each))
            surfaces.push_back(&map.sectors[member].surface(each));
    return surfaces;
}

void take_neighbours_ceiling(Map& map, int sector) {
    for (const int wall : walls_of(map, sector)) {
        const int next = map.walls[wall].nextsector;
        if (map.has_sector(next) && !map.sectors[next].ceiling.has(Surface::sky)) {
            map.sectors[sector].ceiling.picnum = map.sectors[next].ceiling.picnum;
            map.sectors[sector].ceiling.shade = map.sectors[next].ceiling.shade;
            return;
        }
    }
}

// SE 13 shuts the hole that a blast will open.
void shut_blast_hole(const Sprite& effector, Map& map, std::span<const Bunch> bunches) {
    Sector& sector = map.sectors[effector.sectnum];
    const auto distance = [&](Side side) {
        return std::abs(double(sector.surface(side).z) - effector.z);
    };
    const bool moves_one = effector.ang == facing_south;
    const Side nearer =
        distance(Side::ceiling) < distance(Side::floor) ? Side::ceiling : Side::floor;
    if (moves_one) {
        const bool in_bunch = bunch_of(map, effector.sectnum, nearer).has_value();
        for (Surface* surface : joined_surfaces(map, bunches, effector.sectnum, nearer)) {
            surface->z = effector.z;
            if (in_bunch)
                surface->stat = (surface->stat & ~Surface::see_through) | Surface::masked;
        }
    } else {
        sector.ceiling.z = sector.floor.z = effector.z;
    }

    if (!sector.ceiling.has(Surface::sky))
        return;
    if (!moves_one || nearer == Side::ceiling)
        sector.ceiling.stat &= ~Surface::sky;
    sector.ceiling.shade = sector.floor.shade;
    if (moves_one)
        take_neighbours_ceiling(map, effector.sectnum);
}

} // namespace

void move_planes_for(const Sprite& control, Map& map, std::span<const Bunch> bunches) {
    Sector& sector = map.sectors[control.sectnum];
    if (control.picnum == duke::tile::touchplate && sector.lotag != duke::st::water_surface &&
        sector.lotag != duke::st::underwater)
        sector.floor.z = control.z;
    if (control.picnum != duke::tile::effector)
        return;

    const auto move_unless_idle = [&](Side side) {
        if (control.ang != facing_north)
            for (Surface* surface : joined_surfaces(map, bunches, control.sectnum, side))
                surface->z = control.z;
    };
    switch (control.lotag) {
    case duke::se::earthquake:
        sector.floor.heinum = 0;
        break;
    case duke::se::blast_hole:
        shut_blast_hole(control, map, bunches);
        break;
    case duke::se::stepped_mover:
        if (control.pal != 0)
            sector.surface(control.ang == facing_south ? Side::ceiling : Side::floor).z = control.z;
        break;
    case duke::se::piston:
    case duke::se::drill:
        sector.ceiling.z = control.z;
        break;
    case duke::se::floor_mover:
        move_unless_idle(Side::floor);
        break;
    case duke::se::ceiling_mover:
        move_unless_idle(Side::ceiling);
        break;
    default:
        break;
    }
}

void level_warp_lifts(std::span<const int> effectors, Map& map) {
    constexpr int darkest_follower = 16;
    std::map<int, int> leaders; // The sector of the first dark one of each hitag.
    for (const int index : effectors)
        if (const Sprite& lift = map.sprites[index];
            lift.lotag == duke::se::warp_lift && lift.shade > darkest_follower)
            leaders.try_emplace(lift.hitag, lift.sectnum);
    for (const int index : effectors) {
        const Sprite& lift = map.sprites[index];
        if (lift.lotag == duke::se::warp_lift && leaders.contains(lift.hitag))
            for (const Side side : both_sides)
                map.sectors[lift.sectnum].surface(side).z =
                    map.sectors[leaders[lift.hitag]].surface(side).z;
    }
}

Map with_planes_at_rest(Map map, const std::function<bool(const Sprite&)>& acts) {
    const std::vector<Bunch> bunches = find_bunches(map);
    std::vector<int> effectors;
    for (int index = 0; index < std::ssize(map.sprites); ++index)
        if (const Sprite& sprite = map.sprites[index];
            duke::is_control_tile(sprite.picnum) && acts(sprite)) {
            move_planes_for(sprite, map, bunches);
            if (sprite.picnum == duke::tile::effector)
                effectors.push_back(index);
        }
    level_warp_lifts(effectors, map);
    return map;
}

} // namespace mw::build
