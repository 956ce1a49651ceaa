#pragma once

#include "game/doom/mod.hpp"

namespace mw::lint {

// What the mod's files do to textures and flats, and to each other, without the maps' own faults.
// Damaged lists and tables are among the findings. With no IWAD, it says only what none would
// change.
Findings check_doom_pack(const doom::Mod& mod);

// The lines of its maps on which Medusa or tutti-frutti shows, which are as much faults of the
// textures. check_doom_map() finds these too.
Findings check_misdrawn_walls(const doom::Mod& mod);

// What those two look for in that target.
std::vector<const Rule*> doom_pack_rules();
std::vector<const Rule*> misdrawn_wall_rules(const Target& target);

} // namespace mw::lint
