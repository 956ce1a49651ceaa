#pragma once

#include "game/mod_options.hpp"
#include "voxel/convert/extrude.hpp"

namespace mw::voxel {

// A tile as the game would have it with `source` loaded, which is a mod or else empty. An ART file
// by itself gives its own tile, whatever it is called. Throws if there is no such tile.
SpriteImage load_tile_sprite(const Path& source, int number, const ModOptions& options,
                             Findings& findings);

} // namespace mw::voxel
