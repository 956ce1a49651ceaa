#pragma once

#include "script/voxels.hpp"

namespace mw::script {

// ZDoom's VOXELDEF: entries of sprite names, an equals sign, a quoted model name and perhaps a
// block of options. Models are looked up in a folder "voxels" and among the lumps of WADs.
std::vector<VoxelDefinition> read_voxeldef(Sources& sources, FileId file);

} // namespace mw::script
