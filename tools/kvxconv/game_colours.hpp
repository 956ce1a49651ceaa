#pragma once

#include "cli/arguments.hpp"
#include "voxel/colours.hpp"

namespace mw::kvxconv {

inline constexpr cli::Option full_bright_option{
    "--full-bright", "", "Let colours be matched to those that glow in the dark"};

// The target of --target, which may be a Doom port.
const Target& voxel_target(const cli::Arguments& arguments);

// The palette of --palette or else of `files`. Throws if there is none.
voxel::GameColours game_colours(const cli::Arguments& arguments, const LoadOrder& files);

// The same from --palette or --base, and nothing if neither was given.
std::optional<voxel::GameColours> requested_game_colours(const cli::Arguments& arguments);

} // namespace mw::kvxconv
