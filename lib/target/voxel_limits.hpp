#pragma once

#include "target/target.hpp"

namespace mw {

// What a port needs of a KVX model. No loader checks any of it.
struct VoxelLimits {
    int width; // Along x, and along y.
    int height;
    int slice_bytes;      // Of slabs in one x slice.
    bool needs_every_mip; // Other ports make do with the levels that there are.
};

// Outside the Build family, those of the format itself.
const VoxelLimits& voxel_limits(const Target& target);

// From this index up, the game's stock palette ignores shade. 256 if no index does.
int first_full_bright(const Target& target);

} // namespace mw
