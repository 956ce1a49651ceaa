#include "shots/preview/model_sheet.hpp"

#include "base/name.hpp"
#include "image/png.hpp"
#include "image/png_output.hpp"
#include "image/sheet.hpp"
#include "shots/preview/turntable.hpp"
#include "voxel/convert/conversion.hpp"
#include "voxel/convert/rules.hpp"
#include "voxel/slabs.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

// One model's part of the sheet.
struct SheetEntry {
    std::string name;
    std::optional<int> tile;
    TurntableViews views;
};

// A KVX is shown as Build would draw it: its own slabs, in the game's palette whatever it carries.
// Any other model is shown as convert would make it.
TurntableModel turntable_model_of(const voxel::ModelFile& file, const voxel::GameColours* game) {
    if (const voxel::Kvx* kvx = file.kvx())
        return {kvx->levels.front(), game != nullptr ? game->palette : kvx->palette};
    voxel::Model model = file.model();
    if (model.size().z > voxel::max_kvx_height)
        fail(file.blob().origin(), "the model is {}, and the engine draws up to {} high",
             describe_size(model.size()), voxel::max_kvx_height);
    if (game != nullptr)
        match_to_game(model, *game);
    return {level_of(model), model.palette};
}

// Gives all the pictures one palette, which is exact unless they need more than 255 colours.
voxel::IndexedColours share_palette(std::span<SheetEntry> entries) {
    std::vector<Rgb> colours{{16, 16, 16}, {56, 56, 56}, {240, 240, 240}}; // The sheet's own.
    const std::size_t first_of_entries = colours.size();
    std::vector<std::array<bool, 256>> used(entries.size());
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        for (const IndexedImage& image : entries[entry].views.images)
            for (const std::uint8_t pixel : image.pixels)
                used[entry][pixel] = true;
        for (std::size_t index = 0; index < used[entry].size(); ++index)
            if (used[entry][index])
                colours.push_back(entries[entry].views.palette[index]);
    }

    voxel::IndexedColours shared = voxel::index_colours(colours, nullptr);
    for (std::size_t entry = 0, next = first_of_entries; entry < entries.size(); ++entry) {
        Remap remap{};
        for (std::size_t index = 0; index < remap.size(); ++index)
            if (used[entry][index])
                remap[index] = shared.indices[next++];
        for (IndexedImage& image : entries[entry].views.images)
            for (std::uint8_t& pixel : image.pixels)
                pixel = remap[pixel];
    }
    return shared;
}

// A cell for each picture.
IndexedImage turntable_sheet(SheetEntry entry, const Palette& palette, ModelSheetStyle style) {
    constexpr int full_circle = 360;
    std::vector<SheetItem> items;
    int view = entry.tile ? -1 : 0;
    for (IndexedImage& image : entry.views.images) {
        items.push_back({view < 0    ? fmt::format("tile {}", *entry.tile)
                         : view == 0 ? entry.name
                                     : fmt::format("turned {}", view * full_circle / style.views),
                         std::move(image)});
        ++view;
    }
    const int columns = items.size() % 3 == 0 ? 3 : 4;
    return draw_sheet(items, palette, {style.side, style.side, columns});
}

// A cell for each model, with its pictures side by side.
IndexedImage pack_sheet(std::vector<SheetEntry> entries, const Palette& palette,
                        ModelSheetStyle style) {
    std::vector<SheetItem> items;
    int widest = 0;
    for (SheetEntry& entry : entries) {
        const std::vector<IndexedImage> images = std::move(entry.views.images);
        IndexedImage strip(style.side * static_cast<int>(images.size()), style.side);
        auto next = strip.pixels.begin();
        for (std::size_t row = 0; row < std::size_t(style.side); ++row)
            for (const IndexedImage& image : images)
                next = std::copy_n(&image.pixels[row * style.side], style.side, next);
        widest = std::max(widest, strip.width);
        items.push_back(
            {entry.tile ? fmt::format("{}, tile {}", entry.name, *entry.tile) : entry.name,
             std::move(strip)});
    }
    return draw_sheet(items, palette, {widest, style.side});
}

} // namespace

bool fits_on_a_sheet(const voxel::ModelSet& set, ModelSheetStyle style) {
    return std::ssize(set.models) * (style.views + 1) * style.side * style.side <= max_image_pixels;
}

ModelSheet draw_model_sheet(const voxel::ModelSet& set, const ReplacedTiles& tiles,
                            const voxel::GameColours* game, ModelSheetStyle style,
                            const voxel::Workers& workers) {
    std::vector<SheetEntry> entries(set.models.size());
    const auto draw = [&](std::size_t number) {
        const ArchivedFile& input = set.models[number];
        const voxel::ModelFile file(input.read(), game);
        TurntableModel model = turntable_model_of(file, game);
        SheetEntry& entry = entries[number];
        entry.name = stem_of(input.name());
        if (const std::optional<ReplacedTile> replaced = tiles.find(input)) {
            entry.tile = replaced->number;
            model.tile = *replaced->tile;
            model.scale = replaced->scale;
        }
        entry.views = draw_turntable(model, style.views, style.side);

        Findings left_out = check_all_models_taken(file);
        for (Finding& finding : left_out) // Nothing is lost by that here.
            finding.severity = Severity::note;
        return left_out;
    };
    ModelSheet sheet{.findings = for_each_model(set, workers, draw, !set.is_batch())};
    std::erase_if(entries, [](const SheetEntry& entry) { return entry.views.images.empty(); });
    sheet.drawn = entries.size();
    if (entries.empty())
        return sheet;

    const voxel::IndexedColours shared = share_palette(entries);
    sheet.palette = shared.palette;
    sheet.exact_colours = shared.exact;
    sheet.image = set.is_batch() ? pack_sheet(std::move(entries), sheet.palette, style)
                                 : turntable_sheet(std::move(entries[0]), sheet.palette, style);
    return sheet;
}

Findings write_model_sheet(const ModelSheet& sheet, const Path& path, bool force) {
    check_output(path, force, loss_of_png);
    write_file(path, write_png(sheet.image, sheet.palette));
    if (sheet.exact_colours)
        return {};
    return {{&voxel::colours_reduced, Origin{path.string()},
             "the models have more than 255 colours between them, so the most alike were merged; "
             "preview fewer at a time to see them exactly"}};
}

} // namespace mw::shots
