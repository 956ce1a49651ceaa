#pragma once

#include "archive/load_order.hpp"
#include "target/target.hpp"
#include "voxel/colours.hpp"

namespace mw::voxel {

// The game's palette, found as by game_palette(), and the entries that a model's colours may be
// matched to. Those that glow in the dark are among them only if `with_full_bright`.
GameColours game_colours(const Path& palette_option, const LoadOrder& files, const Target& target,
                         bool with_full_bright);

} // namespace mw::voxel
