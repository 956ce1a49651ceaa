#pragma once

#include "cli/arguments.hpp"
#include "game/voxels/model_set.hpp"
#include "voxel/convert/conversion.hpp"

// The options that several subcommands share, as the library takes them.
namespace mw::kvxconv {

inline constexpr cli::Option models_argument{
    "MODEL", "", "KVX, KV6 or VOX files, or folders or archives of them", cli::Role::input,
    cli::Count::some};
inline constexpr cli::Option full_bright_option{
    "--full-bright", "", "Let colours be matched to those that glow in the dark"};
inline constexpr cli::Option to_option{
    "--to", "FORMAT", "kvx, kv6, magica or slab6 (default: by the output's extension, or kvx)"};

// `options`, and those that edit a model.
std::vector<cli::Option> with_edit_options(std::vector<cli::Option> options);
voxel::Edits requested_edits(const cli::Arguments& arguments);

// `file` is the output if that is one file, and otherwise empty.
voxel::OutputFormat requested_format(const cli::Arguments& arguments, const Path& file);

// The target of --target, which may be a Doom port.
const Target& voxel_target(const cli::Arguments& arguments);

// From --palette or --base, and nothing if neither was given.
std::optional<voxel::GameColours> requested_game_colours(const cli::Arguments& arguments);

voxel::Workers workers_for(const cli::Arguments& arguments);

} // namespace mw::kvxconv
