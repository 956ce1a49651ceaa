#include "game/buildeng/duke/sky.hpp"

#include "target/buildeng/duke_tiles.hpp"

namespace mw::build {

void choose_duke_sky(BuildScenery& scenery, const Map& map, const DukeCode& code) {
    if (!code.has_one_sky)
        return;
    SkyPanels chosen = scenery.sky;
    for (const Sector& sector : map.sectors) {
        if (!sector.ceiling.has(Surface::sky) || sector.lotag == duke::st::ceiling_door ||
            sector.lotag == duke::st::split_door)
            continue;
        // The ocean's full scale lasts until the city sets its own.
        const bool keeps_scale =
            chosen.follows_horiz == 1 && sector.ceiling.picnum != duke::tile::city_sky;
        chosen = scenery.sky_of(sector.ceiling.picnum);
        if (keeps_scale)
            chosen.follows_horiz = 1;
    }
    scenery.sky = chosen;
    scenery.special_skies = {};
}

} // namespace mw::build
