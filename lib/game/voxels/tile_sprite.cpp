#include "game/voxels/tile_sprite.hpp"

#include "base/name.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/game_palette.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

SpriteImage sprite_of_tile(const build::Tile& tile, const Origin& origin, const Palette& palette) {
    if (tile.empty())
        fail(origin, "this tile is empty or missing; pass the ART file or archive that has it");
    SpriteImage sprite{.origin = origin,
                       .pixels = {from_columns(tile.pixels, tile.width, tile.height)},
                       .palette = palette,
                       .right = tile.attributes.xoffset * pivot_steps,
                       .down = tile.attributes.yoffset * pivot_steps};
    const Bytes& indices = sprite.pixels.image.pixels;
    sprite.pixels.opaque.resize(indices.size());
    std::ranges::transform(indices, sprite.pixels.opaque.begin(),
                           [](std::uint8_t index) { return index != build::hole_index; });
    return sprite;
}

} // namespace

SpriteImage load_tile_sprite(const Path& source, int number, const ModOptions& options,
                             Findings& findings) {
    const Origin origin{source.empty() ? "--base" : source.string(),
                        fmt::format("tile {}", number)};
    if (has_extension(source.string(), ".art")) {
        const Blob file = read_file(source);
        const build::ArtFile art = build::read_art(file);
        const std::size_t slot = std::int64_t{number} - art.first_tile;
        return sprite_of_tile(slot < art.tiles.size() ? art.tiles[slot] : build::Tile(), origin,
                              game_palette(options.palette, build::open_game(options)->files()));
    }
    const auto mod = source.empty() ? build::open_game(options)
                                    : build::open_mod(Archive::open(source), options);
    append(findings, mod->damage());
    return sprite_of_tile(mod->assets().tiles()[number], origin,
                          game_palette(options.palette, mod->files()));
}

} // namespace mw::voxel
