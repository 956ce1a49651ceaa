#pragma once

#include "engine/doom/context.hpp"
#include "engine/doom/drawseg.hpp"

#include <span>

// Sprites and masked walls have holes, and there is no depth buffer, so the picture depends on the
// order in which they are painted over the rest:
//
// 1. Sprites go from the smallest scale to the largest.
// 2. A column of a masked wall goes just before the first sprite that spans that column and is in
//    front of the wall, whether or not any of that sprite shows. With no such sprite, it goes last.
// 3. Masked walls that go at the same point go from far to near.
//
// The order is worked out in full, and then painted.
namespace mw::doom {

// Draws the things of `sectors` and the middle textures of `segs`. Both are listed nearest first.
void draw_masked(const RenderContext& context, std::span<const DrawSeg> segs,
                 std::span<const int> sectors);

} // namespace mw::doom
