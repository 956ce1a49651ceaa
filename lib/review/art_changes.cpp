#include "review/art_changes.hpp"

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

void add_figure(FigureRow& row, std::string_view version, const build::Assets& assets, int number) {
    if (const build::Tile& tile = assets.tiles()[number]; !tile.empty())
        row.figures.push_back({write_tile_png(tile, assets.colours().palette),
                               fmt::format("{}, {}x{}", version, tile.width, tile.height)});
}

// A model that cannot be read has a finding instead.
void add_figure(FigureRow& row, std::string_view version, const std::optional<ArchivedFile>& file) {
    constexpr shots::ModelSheetStyle style{3, 128};
    if (!file)
        return;
    const voxel::ModelSet set{.packs = {file->archive}, .models = {*file}};
    if (const shots::ModelSheet sheet =
            draw_model_sheet(set, {{}, {}, std::nullopt}, nullptr, style);
        sheet.drawn > 0)
        row.figures.push_back({write_png(sheet.image, sheet.palette), std::string(version)});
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
        add_figure(row, "old", before.assets(), number);
        add_figure(row, "new", after.assets(), number);
    }
    return rows;
}

std::vector<FigureRow> changed_models(std::span<const FileChange> files) {
    std::vector<FigureRow> rows;
    for (const auto& [before, after] : files) {
        const std::string& name = (after ? after : before)->name();
        if (!voxel::format_named_by(name))
            continue;
        FigureRow& row = rows.emplace_back(
            FigureRow{fmt::format("{}: {}", name, fate_of(before.has_value(), after.has_value()))});
        add_figure(row, "old", before);
        add_figure(row, "new", after);
    }
    return rows;
}

} // namespace mw::review
