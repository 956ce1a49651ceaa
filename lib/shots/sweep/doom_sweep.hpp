#pragma once

#include "shots/doom/places.hpp"
#include "shots/sweep/map_sweep.hpp"

namespace mw::shots {

// Finds the overflows of the target's tables, and the halls of mirrors.
MapSweep sweep_doom_map(const Places& places, const Origin& origin, int threads);

} // namespace mw::shots
