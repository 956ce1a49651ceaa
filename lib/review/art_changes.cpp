#include "review/art_changes.hpp"

#include "base/name.hpp"
#include "game/buildeng/art_source/tile_png.hpp"
#include "game/buildeng/assets.hpp"
#include "game/doom/source/conversion.hpp"
#include "image/png.hpp"
#include "packs/figures.hpp"
#include "shots/preview/model_sheet.hpp"
#include "voxel/model_file.hpp"

#include <algorithm>

namespace mw::review {
namespace {

bool same_tile(const build::Tile& a, const build::Tile& b) {
    return a.width == b.width && a.attributes.pack() == b.attributes.pack() &&
           std::ranges::equal(a.pixels, b.pixels);
}

void add_tile(FigureRow& row, std::string_view version, const build::Assets& assets, int number) {
    if (const build::Tile& tile = assets.tiles()[number]; !tile.empty())
        row.figures.push_back({write_tile_png(tile, assets.colours().palette),
                               fmt::format("{}, {}x{}", version, tile.width, tile.height)});
}

// Nothing if it cannot be read, for which there is a finding.
std::optional<Bytes> views_of_model(const ArchivedFile& file) {
    constexpr shots::ModelSheetStyle style{3, 128};
    const voxel::ModelSet set{.packs = {file.archive}, .models = {file}};
    const shots::ModelSheet sheet = draw_model_sheet(set, {{}, {}, std::nullopt}, nullptr, style);
    return sheet.drawn > 0 ? std::optional(write_png(sheet.image, sheet.palette)) : std::nullopt;
}

std::optional<Bytes> small_png(const ArchivedFile& file) {
    constexpr std::size_t most_bytes = 256 << 10;
    if (file.entry->size > most_bytes)
        return std::nullopt;
    const Blob png = file.read();
    return is_png(png.bytes()) ? std::optional(Bytes(png.bytes().begin(), png.bytes().end()))
                               : std::nullopt;
}

// A row for each of the files whose name `is_shown`.
std::vector<FigureRow> rows_of(std::span<const FileChange> files,
                               bool (*is_shown)(std::string_view name),
                               std::optional<Bytes> (*png_of)(const ArchivedFile&)) {
    std::vector<FigureRow> rows;
    for (const auto& [before, after] : files) {
        const std::string& name = (after ? after : before)->name();
        if (!is_shown(name))
            continue;
        FigureRow& row = rows.emplace_back(
            FigureRow{fmt::format("{}: {}", name, fate_of(before.has_value(), after.has_value()))});
        for (const auto& [file, version] : {std::pair(&before, "old"), {&after, "new"}})
            if (std::optional<Bytes> png = *file ? png_of(**file) : std::nullopt)
                row.figures.push_back({std::move(*png), version});
    }
    return rows;
}

} // namespace

std::string_view fate_of(bool was_there, bool is_there) {
    if (was_there == is_there)
        return "changed";
    return is_there ? "added" : "removed";
}

std::vector<FigureRow> changed_textures(const doom::Mod& before, const doom::Mod& after,
                                        const ModOptions& options) {
    if (options.palette.empty() && find_lump(after.wads(), "PLAYPAL") == nullptr)
        return {};
    return figures_of(diff_packs(before.textures(), after.textures()),
                      {after.textures().rules(), palette_for(after.textures(), options.palette)});
}

std::vector<FigureRow> changed_tiles(const build::Mod& before, const build::Mod& after) {
    const build::TileSet& was = before.assets().tiles();
    const build::TileSet& is = after.assets().tiles();
    std::vector<FigureRow> rows;
    for (int number = 0; number < std::max(was.size(), is.size()); ++number) {
        if (same_tile(was[number], is[number]))
            continue;
        FigureRow& row = rows.emplace_back(FigureRow{fmt::format(
            "tile {}: {}", number, fate_of(!was[number].empty(), !is[number].empty()))});
        add_tile(row, "old", before.assets(), number);
        add_tile(row, "new", after.assets(), number);
    }
    return rows;
}

std::vector<FigureRow> changed_models(std::span<const FileChange> files) {
    return rows_of(
        files, [](std::string_view name) { return voxel::format_named_by(name).has_value(); },
        views_of_model);
}

std::vector<FigureRow> changed_pngs(std::span<const FileChange> files) {
    return rows_of(
        files, [](std::string_view name) { return has_extension(name, ".png"); }, small_png);
}

} // namespace mw::review
