#pragma once

#include "script/voxels.hpp"

namespace mw::conc {

// A definition for each KVX file below `folder` whose name starts with a tile or a range, as
// 0021_pistol.kvx, tile21.kvx and 860-861.kvx do. The names lead there from `game_folder` if it
// holds `folder`, and otherwise from `folder` itself.
std::vector<script::VoxelDefinition> voxels_named_by_tile(const Path& folder,
                                                          const Path& game_folder,
                                                          const Target& target, Findings& findings);

} // namespace mw::conc
