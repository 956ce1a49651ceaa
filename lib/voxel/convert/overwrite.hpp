#pragma once

#include "base/outputs.hpp"
#include "voxel/model_file.hpp"

namespace mw::voxel {

// The Loss for a model that is to be written as `bytes`, from `source`. Both are borrowed.
//
// An editor saves a file otherwise than we do: MagicaVoxel adds materials and layers, and SLAB6 has
// its own normals and mip levels. So a file has no edits in it if writing its model gives the file
// again. Beyond that, a KVX is what the game loads, and gives way to a source of its own name.
Loss loss_of_model(Format format, ByteView bytes, const Blob* source = nullptr);

} // namespace mw::voxel
