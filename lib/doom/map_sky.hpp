#pragma once

#include "doom/lumps.hpp"
#include "target/doom/games.hpp"

namespace mw::doom {

// The sky that the game gives a map by its name.
LumpName stock_sky(LumpName map, const DoomGame& game);

// The sky that the last UMAPINFO, ZMAPINFO or MAPINFO to name one gives it, of those that the
// port reads.
std::optional<LumpName> sky_in_map_info(std::span<const Wad> wads, LumpName map,
                                        const DoomMapRules& rules);

} // namespace mw::doom
