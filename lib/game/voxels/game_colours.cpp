#include "game/voxels/game_colours.hpp"

#include "buildeng/palette_files.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/game_palette.hpp"
#include "target/voxel_limits.hpp"

#include <algorithm>

namespace mw::voxel {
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

GameColours game_colours(const ModOptions& options, const Target& target, bool with_full_bright) {
    const LoadOrder files =
        target.family == Family::build ? build::open_game(options)->files() : open_base(options);
    GameColours game{game_palette(options.palette, files), every_index};
    if (!with_full_bright) {
        game.usable >>= game.usable.size() - first_full_bright(target);
        if (const std::optional<Blob> file = find_game_palette(options.palette, files))
            game.usable &= ~unshaded_colours(*file);
    }
    game.usable.reset(air_index);
    return game;
}

} // namespace mw::voxel
