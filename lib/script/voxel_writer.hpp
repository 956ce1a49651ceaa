#pragma once

#include "script/voxels.hpp"

namespace mw::script {

enum class VoxelForm { def, con, swvoxfil };

extern const Rule lost_in_conversion;

// The text of a DEF file, a VOXEL.CON or an SWVOXFIL.TXT that binds the same tiles. What the form
// cannot say is added to `findings`, under `output`. Throws if it cannot spell a file's name.
std::string write_voxels(std::span<const VoxelDefinition> voxels, VoxelForm form,
                         const Origin& output, Findings& findings);

} // namespace mw::script
