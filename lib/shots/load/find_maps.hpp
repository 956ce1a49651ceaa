#pragma once

#include "game/mod_options.hpp"
#include "shots/map_list.hpp"

namespace mw::shots {

// The maps of an input, from whichever family they are of. Throws if there are none.
MapList find_maps(const Path& input, const ModOptions& options, bool with_sprites = true);

} // namespace mw::shots
