#pragma once

#include "game/mod_options.hpp"
#include "game/open_mods.hpp"
#include "shots/map_list.hpp"

namespace mw::shots {

// The maps of an input, from whichever family they are of. Throws if there are none.
MapList find_maps(const Path& input, const ModOptions& options, bool with_sprites = true);

// The maps of mods that a check has opened, of every family. A mod that cannot be drawn has none,
// since its check says what is wrong with it.
std::vector<MapList> map_lists(const Mods& mods);

} // namespace mw::shots
