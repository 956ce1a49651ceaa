#pragma once

#include "script/voxels.hpp"

namespace mw::script {

// Shadow Warrior's SWVOXFIL.TXT: on each line a tile, a voxel slot and a file; # starts a comment.
std::vector<VoxelDefinition> read_swvoxfil(Sources& sources, FileId file, const Target& target);

} // namespace mw::script
