#include "game/buildeng/movers.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>

namespace mw::build {
namespace {

enum class Motion { ceiling_door, floor_door, split_door, platform, elevator };

struct SectorType {
    const BuildGame* game;
    int lotag;
    Motion motion;
};

constexpr SectorType sector_types[] = {
    {&duke_game, duke::st::first_lift, Motion::platform},
    {&duke_game, duke::st::first_lift + 1, Motion::platform},
    {&duke_game, duke::st::last_lift - 1, Motion::elevator},
    {&duke_game, duke::st::last_lift, Motion::elevator},
    {&duke_game, duke::st::ceiling_door, Motion::ceiling_door},
    {&duke_game, duke::st::floor_door, Motion::floor_door},
    {&duke_game, duke::st::split_door, Motion::split_door},
    {&duke_game, duke::st::teeth_door, Motion::ceiling_door},
    {&ken_game, 6, Motion::ceiling_door},
    {&ken_game, 7, Motion::floor_door},
    {&ken_game, 8, Motion::split_door},
};

void extend(Travel& travel, int z) {
    travel = {std::min(travel.top, z), std::max(travel.bottom, z)};
}

enum class Way { up, down };

// The nearest of the neighbours' floors or ceilings that way from the sector's own.
std::optional<int> next_height(const Map& map, int sector, Side side, Way way) {
    const int from = map.sectors[sector].surface(side).z;
    const auto is_past = [&](int z, int mark) { return way == Way::up ? z < mark : z > mark; };
    std::optional<int> nearest;
    for (const int wall : walls_of(map, sector))
        if (const int next = map.walls[wall].nextsector; map.has_sector(next))
            if (const int z = map.sectors[next].surface(side).z;
                is_past(z, from) && (!nearest || is_past(*nearest, z)))
                nearest = z;
    return nearest;
}

void add_motion(Mover& mover, Motion motion, const Map& map) {
    const Sector& sector = map.sectors[mover.sector];
    const auto next = [&](Side side, Way way) { return next_height(map, mover.sector, side, way); };
    if (motion == Motion::platform || motion == Motion::elevator) {
        const Way first = motion == Motion::platform ? Way::down : Way::up;
        const Way second = motion == Motion::platform ? Way::up : Way::down;
        const int stop =
            next(Side::floor, first).value_or(next(Side::floor, second).value_or(sector.floor.z));
        extend(mover.floor, stop);
        if (motion == Motion::elevator)
            extend(mover.ceiling, to_map_units(double(sector.ceiling.z) + stop - sector.floor.z));
        return;
    }
    if (sector.ceiling.z < sector.floor.z)
        return; // It stands open, and shuts only to open as far again.
    if (motion != Motion::floor_door)
        extend(mover.ceiling, next(Side::ceiling, Way::up).value_or(sector.ceiling.z));
    if (motion != Motion::ceiling_door)
        extend(mover.floor, next(Side::floor, Way::down).value_or(sector.floor.z));
}

// Whatever an effector has moved as the level started, it later puts back.
void add_effector(Mover& mover, const Sprite& effector, const Sector& stored) {
    const auto is = [&](int lotag) { return effector.lotag == lotag; };
    if (is(duke::se::floor_mover))
        extend(mover.floor, effector.z);
    if (is(duke::se::ceiling_mover))
        extend(mover.ceiling, effector.z);
    if (is(duke::se::floor_mover) || is(duke::se::ceiling_mover) || is(duke::se::blast_hole) ||
        is(duke::se::stepped_mover) || is(duke::se::piston)) {
        extend(mover.floor, stored.floor.z);
        extend(mover.ceiling, stored.ceiling.z);
    }
}

void add_blood_heights(Travel& travel, blood::XSector::Heights heights) {
    if (heights.off != heights.on)
        for (const int z : {heights.off, heights.on})
            extend(travel, z);
}

} // namespace

std::vector<Mover> find_movers(const Map& stored, const Map& at_rest, const BuildGame& game) {
    std::vector<Mover> movers;
    for (const Sector& sector : at_rest.sectors) {
        Mover& mover = movers.emplace_back(Mover{static_cast<int>(movers.size()),
                                                 {sector.ceiling.z, sector.ceiling.z},
                                                 {sector.floor.z, sector.floor.z}});
        for (const SectorType& type : sector_types)
            if (type.game == &game && type.lotag == duke::sector_type(sector.lotag))
                add_motion(mover, type.motion, at_rest);
    }
    for (const Sprite& sprite : stored.sprites)
        if (game.has_duke_tags && sprite.picnum == duke::tile::effector &&
            stored.has_sector(sprite.sectnum))
            add_effector(movers[sprite.sectnum], sprite, stored.sectors[sprite.sectnum]);
    for (const auto& [sector, extra] : stored.blood.sectors)
        if (stored.sectors[sector].lotag != 0) {
            add_blood_heights(movers[sector].ceiling, extra.ceiling);
            add_blood_heights(movers[sector].floor, extra.floor);
        }
    std::erase_if(
        movers, [](const Mover& mover) { return !mover.ceiling.moves() && !mover.floor.moves(); });
    return movers;
}

} // namespace mw::build
