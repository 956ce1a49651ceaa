#pragma once

#include "engine/buildeng/context.hpp"

namespace mw::build {

// The columns of `window` that a sprite's model can reach.
ProjectedWall columns_of_voxel(const RenderContext& context, const Region& window,
                               const Sprite& sprite, const VoxelModel& model);

// Paints each slab as an upright rectangle on the screen, as the engine does, from far to near.
void paint_voxel(const RenderContext& context, const Region& visible, const Sprite& sprite,
                 const VoxelModel& model);

} // namespace mw::build
