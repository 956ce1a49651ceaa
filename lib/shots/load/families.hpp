#pragma once

#include "game/open_mods.hpp"
#include "shots/map_list.hpp"

namespace mw::shots {

// The family's maps among `mods`, which may be none.
using FindMaps = MapList(const Mods& mods, const ModOptions& options, const Origin& input,
                         bool with_sprites);

FindMaps find_build_maps;
FindMaps find_doom_maps;
FindMaps find_wolf_maps;

} // namespace mw::shots
