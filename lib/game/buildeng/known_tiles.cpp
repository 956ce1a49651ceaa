#include "game/buildeng/known_tiles.hpp"

#include "archive/lfs.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "game/buildeng/mod.hpp"
#include "target/buildeng/limits.hpp"

#include <algorithm>

namespace mw::build {
namespace {

constexpr std::uint8_t unseen_pixel[1] = {};
// Stands for a tile that is there, but whose pixels are not at hand.
constexpr Tile unseen_tile{1, 1, {}, unseen_pixel};

// Without the game's data, only the slots of a file in its customary place are known to be empty,
// since that file replaces the one that would have filled them.
void assume_stock_tiles(TileSet& tiles, std::span<const NumberedArt> own, int table_size) {
    std::vector<bool> known(table_size);
    for (const NumberedArt& file : own)
        for (int tile = file.art.first_tile; tile < std::min(file.end(), table_size); ++tile)
            known[tile] = known[tile] || tile / customary_tiles_per_file == file.number;
    for (int tile = table_size - 1; tile >= 0; --tile)
        if (!known[tile] && tiles[tile].empty())
            tiles.set(tile, unseen_tile);
}

} // namespace

std::vector<NumberedArt> own_art_files(const Mod& mod) {
    std::vector<NumberedArt> files;
    for (int number = 0; number < build_limits(mod.target()).art.files; ++number) {
        try {
            if (const Entry* entry = mod.own().find(art_file_name(number))) {
                const Blob bytes = mod.own().read(*entry);
                files.push_back({number, bytes, read_art(bytes)});
            }
        } catch (const Error&) {
            continue;
        }
    }
    return files;
}

std::optional<TileSet> find_known_tiles(const Mod& mod) {
    if (std::ranges::any_of(mod.own().entries(), [&](const Entry& entry) {
            return has_extension(entry.name, ".art") && is_lfs_pointer(mod.own(), entry);
        }))
        return std::nullopt;
    const std::vector<NumberedArt> own = own_art_files(mod);
    if (own.empty() && (!mod.has_game() || mod.assets().tiles().empty()))
        return std::nullopt;
    TileSet tiles = mod.assets().tiles();
    for (const auto& [number, picture] : mod.assets().undrawn_tiles())
        if (tiles[number].empty())
            tiles.set(number, unseen_tile);
    if (!mod.has_game())
        assume_stock_tiles(tiles, own, build_limits(mod.target()).tiles);
    return tiles;
}

} // namespace mw::build
