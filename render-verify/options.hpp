#pragma once

#include "cli/mod_options.hpp"
#include "shots/batch.hpp"

#include <vector>

namespace mw::render_verify {

using cli::Count;
using cli::Option;
using cli::Role;

inline constexpr Option input_option{"INPUT", "", "A map, an archive or a folder of maps",
                                     Role::input, Count::one};
inline constexpr Option map_option{"--map", "NAME", "Only this map of the input"};
inline constexpr Option cameras_option{
    "--cameras", "FILE", "A camera file, or a folder with a MAP/cameras.tsv for each map",
    Role::input};
inline constexpr Option starts_option{"--starts", "", "Every player start, multiplayer ones too"};
inline constexpr Option auto_option{"--auto", "N",
                                    "Choose the N views of each map that show most, or `all` that "
                                    "it takes, and save them beside the shots"};
inline constexpr Option size_option{
    "--size", "WxH",
    "The size of a shot (default: 640x480 for Build, 320x200 for Doom, 640x400 for Wolfenstein)"};
inline constexpr Option no_sprites_option{"--no-sprites", "", "Leave out sprites and things"};
inline constexpr Option frame_option{"--frame", "N", "The game's animation counter (default: 0)"};
inline constexpr Option shard_option{"--shard", "I/N", "Do the Ith of N equal parts of the batch"};

// A command's inputs, the options that say how to load them, and then its own.
inline std::vector<Option> with_mod_options(std::vector<Option> options,
                                            std::initializer_list<Option> own) {
    options.insert(options.end(),
                   {map_option, cli::base_option, cli::target_option, cli::root_con_option,
                    cli::root_def_option, cli::deh_option, cli::ignore_option, cli::palette_option,
                    cli::wall_animation_option, cli::wolf_limit_option, cli::wolf_code_option,
                    cli::game_option});
    options.insert(options.end(), own);
    return options;
}

// The same, with those that say what to draw.
inline std::vector<Option> with_batch_options(std::initializer_list<Option> own) {
    std::vector options =
        with_mod_options({input_option}, {cameras_option, starts_option, auto_option, size_option,
                                          no_sprites_option, frame_option, shard_option});
    options.insert(options.end(), own);
    return options;
}

shots::MapList maps_of(const cli::Arguments& arguments, const Option& input = input_option);
std::optional<shots::FrameSize> size_from(const cli::Arguments& arguments);
shots::BatchOptions batch_options(const cli::Arguments& arguments);

} // namespace mw::render_verify
