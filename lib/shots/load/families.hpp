#pragma once

#include "game/mod_options.hpp"
#include "shots/map_list.hpp"

namespace mw::shots {

// Nothing if the input holds no maps of the family.
using FindMaps = std::optional<MapList>(const Archive& input, const ModOptions& options,
                                        bool with_sprites);

FindMaps find_build_maps;
FindMaps find_doom_maps;
FindMaps find_wolf_maps;

} // namespace mw::shots
