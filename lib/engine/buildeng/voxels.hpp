#pragma once

#include "engine/buildeng/canvas.hpp"

namespace mw::build {

// The columns of `window` that a sprite's model can reach.
Upright columns_of_voxel(const Canvas& canvas, const Region& window, const Sprite& sprite,
                         const VoxelModel& model);

// Paints each slab as an upright rectangle on the screen, as the engine does, from far to near.
void paint_voxel(const Canvas& canvas, const Region& visible, const Sprite& sprite,
                 const VoxelModel& model);

} // namespace mw::build
