#pragma once

#include "doom/lumps.hpp"

namespace mw::doom {

// The sky that the game gives a map by its name.
LumpName stock_sky(LumpName map);

// The sky that the last UMAPINFO, ZMAPINFO or MAPINFO to name one gives it.
std::optional<LumpName> sky_in_map_info(std::span<const Wad> wads, LumpName map);

} // namespace mw::doom
