#pragma once

#include "game/mod_options.hpp"
#include "target/target.hpp"
#include "voxel/colours.hpp"

namespace mw::voxel {

// The palette that `options` name or that their base has, and the entries that a model's colours
// may be matched to. Those that glow in the dark are among them only if `with_full_bright`.
GameColours game_colours(const ModOptions& options, const Target& target, bool with_full_bright);

} // namespace mw::voxel
