#include "game/buildeng/tile_set.hpp"

#include "base/name.hpp"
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

TileSet load_tiles(const LoadOrder& files, const Target& target, Findings& findings,
                   int absent_files) {
    const BuildLimits& limits = build_limits(target);
    TileSet tiles;
    for (int number = 0; number < limits.art.files; ++number) {
        if (const auto file = files.find(art_file_name(number)))
            add_art_file(tiles, *file, limits, findings);
        else if (limits.art.stops_at_gap && number >= absent_files)
            break;
    }
    return tiles;
}

std::string map_art_name(std::string_view map_name, int number) {
    return fmt::format("{}_{:02}.ART", without_extension(map_name), number);
}

void add_map_tiles(TileSet& tiles, std::string_view map_name, const LoadOrder& files,
                   const Target& target, Findings& findings) {
    const BuildLimits& limits = build_limits(target);
    for (int number = 0; limits.art.reads_per_map_art && number < max_art_files_per_map; ++number) {
        const auto file = files.find(map_art_name(map_name, number));
        if (!file)
            return;
        add_art_file(tiles, *file, limits, findings);
    }
}

} // namespace mw::build
