#include "shots/buildeng/moved_level.hpp"

#include "game/buildeng/movers.hpp"

namespace mw::shots {

MovedLevel moved_level(const build::Level& at_rest, Movers position) {
    MovedLevel moved{position, at_rest};
    for (const build::Mover& mover :
         find_movers(at_rest.stored_map(), at_rest.map(), build_game(at_rest.assets().target()))) {
        const build::Sector& sector = at_rest.map().sectors[mover.sector];
        const int floor_z = position == Movers::open ? mover.floor.bottom : mover.floor.top;
        if (floor_z == sector.floor.z && mover.ceiling.top == sector.ceiling.z)
            continue;
        moved.level.move_sector(mover.sector, mover.ceiling.top, floor_z);
        moved.sectors.push_back(mover.sector);
    }
    return moved;
}

} // namespace mw::shots
