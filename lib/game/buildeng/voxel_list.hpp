#pragma once

#include "base/outputs.hpp"
#include "script/voxel_writer.hpp"

// Lists that bind voxel models to tiles, in any of their forms.
namespace mw::build {

// A definition for each KVX file below `folder` whose name starts with a tile or a range, as
// 0021_pistol.kvx, tile21.kvx and 860-861.kvx do. The names lead there from `game_folder` if it
// holds `folder`, and otherwise from `folder` itself.
std::vector<script::VoxelDefinition> voxels_named_by_tile(const Path& folder,
                                                          const Path& game_folder,
                                                          const Target& target, Findings& findings);

// Reports the models that no port would load. `sources` is null if no script named them.
void check_models(std::span<const script::VoxelDefinition> voxels, const script::Sources* sources,
                  int jobs, Findings& findings);

// Reports what the target's tables have no room for, under `output`.
void check_fit(std::span<const script::VoxelDefinition> voxels, const Target& target,
               const Path& output, Findings& findings);

// A model that is missing or damaged leaves its binding whole; any other error may have lost one.
bool bindings_are_whole(const Findings& findings);

// Nothing is lost of a list that holds bindings alone, set out as write_voxels() does.
Loss loss_of_voxel_list(script::VoxelForm form);

} // namespace mw::build
