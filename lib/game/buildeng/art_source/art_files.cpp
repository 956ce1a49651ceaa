#include "game/buildeng/art_source/art_files.hpp"

#include "archive/ignore_list.hpp"
#include "base/name.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/art_source/tile_png.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/buildeng/pack.hpp"
#include "game/game_palette.hpp"
#include "image/sheet.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/transform.hpp>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace mw::build {
namespace {

std::optional<Blob> palette_beside(const Path& file) {
    for (const char* name : {"PALETTE.DAT", "palette.dat"})
        if (std::error_code ignored; is_regular_file(file.parent_path() / name, ignored))
            return read_file(file.parent_path() / name);
    return std::nullopt;
}

SheetItem sheet_item(const NumberedTile& tile) {
    SheetItem item{std::to_string(tile.number), image_of(*tile.tile)};
    item.opaque.resize(item.image.pixels.size());
    std::ranges::transform(item.image.pixels, item.opaque.begin(),
                           [](std::uint8_t index) { return index != hole_index; });
    return item;
}

} // namespace

std::vector<NamedArt> read_art_files(const Archive& input, Findings& findings) {
    const bool alone = input.kind() == ArchiveKind::loose_file;
    std::vector<NamedArt> files;
    for (const Entry& entry : input.entries()) {
        if (!alone && !has_extension(entry.name, ".art"))
            continue;
        try {
            const Blob bytes = input.read(entry);
            files.push_back({entry.name, bytes, read_art(bytes)});
        } catch (const Error& error) {
            if (alone)
                throw;
            findings.push_back(unreadable(error));
        }
    }
    return files;
}

std::vector<NamedArt> art_to_show(const Archive& input, const ModOptions& options,
                                  Findings& findings) {
    std::vector<NamedArt> files =
        read_art_files(contents_to_show(input, options, findings), findings);
    if (files.empty() && !has_errors(findings))
        fail(Origin{input.path().string()}, "it holds no ART file");
    return files;
}

std::optional<Palette> palette_to_show(const Archive& input, const ModOptions& options,
                                       Findings& findings) {
    std::optional<Blob> file = find_game_palette(options.palette, LoadOrder().with(input));
    if (!file && input.kind() == ArchiveKind::loose_file)
        file = palette_beside(input.path());
    if (!file && input.kind() == ArchiveKind::folder)
        file = declared_palette(without_ignored(input, options.ignore));
    if (!file)
        file = find_game_palette({}, open_game(options)->base());
    if (file)
        return read_any_palette(*file);
    findings.push_back({&palette_unknown,
                        {input.path().string()},
                        "no palette was found, so each index is shown as a grey; pass --base or "
                        "--palette for the colours"});
    return std::nullopt;
}

std::vector<NumberedTile> tiles_of(std::span<const NamedArt> files, NumberRange range) {
    std::vector<NumberedTile> tiles;
    for (const NamedArt& file : files) {
        int number = file.art.first_tile;
        for (const Tile& tile : file.art.tiles) {
            if (!tile.empty() && number >= range.first && number <= range.last)
                tiles.push_back({&file, number, &tile});
            ++number;
        }
    }
    return tiles;
}

IndexedImage draw_tile_sheet(std::span<const NumberedTile> tiles, const Palette& palette,
                             int cell) {
    const auto items = tiles | ranges::views::transform(sheet_item) | ranges::to<std::vector>;
    return draw_sheet(items, palette, {cell, cell});
}

Overlap overlap_of_tiles(std::span<const NamedArt> old, std::span<const NamedArt> fresh) {
    const std::vector<NumberedTile> tiles = tiles_of(fresh);
    const auto numbers =
        tiles | ranges::views::transform(&NumberedTile::number) | ranges::to<std::unordered_set>;
    std::set<std::string_view> pixels; // Most rebuilds keep every number, and never need these.
    const auto has_pixels = [&](const Tile& tile) {
        if (pixels.empty())
            for (const NumberedTile& numbered : tiles)
                pixels.insert(text_of(numbered.tile->pixels));
        return pixels.contains(text_of(tile.pixels));
    };
    Overlap overlap;
    for (const auto& [file, number, tile] : tiles_of(old))
        overlap.add(numbers.contains(number) || has_pixels(*tile), fmt::format("tile {}", number));
    return overlap;
}

} // namespace mw::build
