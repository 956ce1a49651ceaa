#pragma once

#include "shots/buildeng/moved_level.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

using MovedLevels = std::function<const MovedLevel&(Movers)>;

// Draws every view all round a map, and reports its halls of mirrors, one for each place.
MapSweep sweep_build_map(const MapRenderer& renderer, const MovedLevels& moved,
                         const Origin& origin, int threads);

} // namespace mw::shots
