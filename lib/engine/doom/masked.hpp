#pragma once

#include "engine/doom/walls.hpp"

namespace mw::doom {

// Draws what has holes, from far to near: the things of `sectors`, and the middle textures of
// two-sided lines.
void draw_masked(const Canvas& canvas, std::span<const DrawnSeg> segs,
                 std::span<const int> sectors);

} // namespace mw::doom
