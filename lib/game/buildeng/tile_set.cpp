#include "game/buildeng/tile_set.hpp"

#include "target/buildeng/limits.hpp"

namespace mw::build {
namespace {

constexpr int max_art_files_per_map = 20;

void add_art_file(TileSet& tiles, const ArchivedFile& file, const BuildLimits& limits,
                  Findings& findings) {
    try {
        Blob blob = file.read();
        const ArtFile art = read_art(blob);
        int number = art.first_tile;
        for (const Tile& tile : art.tiles) {
            if (number < limits.tiles &&
                (limits.art.empty_slots_erase || !tile.empty() || tiles[number].empty()))
                tiles.set(number, tile);
            ++number;
        }
        tiles.keep(std::move(blob));
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
}

} // namespace

void TileSet::set(int number, const Tile& tile) {
    if (number >= size())
        tiles_.resize(number + 1);
    tiles_[number] = tile;
}

std::string art_file_name(int number) {
    return fmt::format("TILES{:03}.ART", number);
}

TileSet load_tiles(const LoadOrder& files, const Target& target, Findings& findings) {
    const BuildLimits& limits = build_limits(target);
    TileSet tiles;
    for (int number = 0; number < limits.art.files; ++number) {
        if (const auto file = files.find(art_file_name(number)))
            add_art_file(tiles, *file, limits, findings);
        else if (limits.art.stops_at_gap)
            break;
    }
    return tiles;
}

void add_map_tiles(TileSet& tiles, std::string_view map_name, const LoadOrder& files,
                   const Target& target, Findings& findings) {
    const BuildLimits& limits = build_limits(target);
    const std::string_view stem = map_name.substr(0, map_name.rfind('.'));
    for (int number = 0; limits.art.reads_per_map_art && number < max_art_files_per_map; ++number) {
        const auto file = files.find(fmt::format("{}_{:02}.ART", stem, number));
        if (!file)
            return;
        add_art_file(tiles, *file, limits, findings);
    }
}

} // namespace mw::build
