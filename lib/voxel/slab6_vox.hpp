#pragma once

#include "voxel/model.hpp"

// SLAB6's VOX: three sizes, a byte for every cell with z fastest and 255 for air, then a VGA
// palette. It has no magic and no pivot.
namespace mw::voxel {

// Whether the file is exactly as long as its first three numbers would make it.
bool is_slab6_vox(ByteView bytes);
Model read_slab6_vox(ByteReader in);
// Voxels of air_index take the nearest other colour.
Bytes write_slab6_vox(const Model& model);

} // namespace mw::voxel
