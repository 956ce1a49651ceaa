#pragma once

#include "report/value.hpp"
#include "script/con/program.hpp"

namespace mw::conc {

// Defines, actors, levels, music, sounds, quotes and voxels, as members of a JSON object.
Value::Object symbol_values(const script::con::Program& program);

Value::List voxel_values(std::span<const script::VoxelDefinition> voxels);

} // namespace mw::conc
