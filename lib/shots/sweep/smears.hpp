#pragma once

#include "shots/renderer.hpp"

namespace mw::shots {

// Draws every view all round a map, and reports its halls of mirrors. The columns of its cameras
// start with x, y, z and the angle.
MapSweep sweep_by_drawing(const MapRenderer& renderer, const Origin& origin, FrameSize size,
                          int threads);

} // namespace mw::shots
