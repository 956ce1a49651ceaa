#include "game_colours.hpp"

#include "buildeng/palette_files.hpp"
#include "game/game_palette.hpp"
#include "target/voxel_limits.hpp"

#include <algorithm>

namespace mw::kvxconv {
namespace {

// The colours that the darkest shade leaves as they are, for a file that has shades.
IndexSet unshaded_colours(const Blob& palette_file) {
    constexpr int nearly_black = 32; // Such a colour has nowhere darker to go.
    IndexSet unshaded;
    try {
        const build::PaletteFile file = build::read_palette_file(palette_file);
        for (std::size_t index = 0; index < unshaded.size(); ++index) {
            const Rgb colour = file.palette[index];
            unshaded[index] = std::max({colour.r, colour.g, colour.b}) > nearly_black &&
                              file.shades.back()[index] == index;
        }
    } catch (const Error&) {
        return {};
    }
    // Tables that darken next to nothing are placeholders, and say nothing about glowing.
    return unshaded.count() < unshaded.size() / 2 ? unshaded : IndexSet();
}

} // namespace

const Target& voxel_target(const cli::Arguments& arguments) {
    const Target* requested = arguments.requested_target();
    const bool is_doom = requested != nullptr && requested->family == Family::doom;
    return arguments.target(is_doom ? Family::doom : Family::build);
}

voxel::GameColours game_colours(const cli::Arguments& arguments, const LoadOrder& files) {
    const Path option = arguments.path(cli::palette_option);
    voxel::GameColours game{game_palette(option, files), every_index};
    if (!arguments.has(full_bright_option)) {
        game.usable >>=
            game.usable.size() - voxel_limits(voxel_target(arguments)).first_full_bright;
        if (const std::optional<Blob> file = find_game_palette(option, files))
            game.usable &= ~unshaded_colours(*file);
    }
    game.usable.reset(voxel::air_index);
    return game;
}

std::optional<voxel::GameColours> requested_game_colours(const cli::Arguments& arguments) {
    if (!arguments.has(cli::palette_option) && !arguments.has(cli::base_option))
        return std::nullopt;
    return game_colours(arguments, arguments.base());
}

} // namespace mw::kvxconv
