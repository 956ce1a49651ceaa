#include "base/name.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "game_colours.hpp"
#include "image/sheet.hpp"
#include "replaced_tiles.hpp"
#include "turntable.hpp"
#include "voxel/model_file.hpp"
#include "voxel/slabs.hpp"

#include <algorithm>

namespace mw::kvxconv {
namespace {

constexpr cli::Option sheet_option = cli::output_option("FILE.png", "The sheet");
constexpr cli::Option views_option{"--views", "N",
                                   "Views of each model (default: 8, or 3 for several models)"};
constexpr cli::Option cell_option{"--cell", "PIXELS",
                                  "The side of each view (default: 256, or 96 for several models)"};

struct SheetStyle {
    int views;
    int side;
};

constexpr SheetStyle single_style{8, 256};
constexpr SheetStyle batch_style{3, 96};

// One model's part of the sheet.
struct Panel {
    std::string name;
    std::optional<int> tile;
    Photos photos;
};

// A KVX is shown as Build would draw it: its own slabs, in the game's palette whatever it carries.
// Any other model is shown as convert would make it.
Exhibit exhibit_of(const voxel::ModelFile& file, const voxel::GameColours* game) {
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
Palette share_palette(std::span<Panel> panels) {
    std::vector<Rgb> colours{{16, 16, 16}, {56, 56, 56}, {240, 240, 240}}; // The sheet's own.
    const std::size_t first_of_panels = colours.size();
    std::vector<std::array<bool, 256>> used(panels.size());
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        for (const IndexedImage& image : panels[panel].photos.images)
            for (const std::uint8_t pixel : image.pixels)
                used[panel][pixel] = true;
        for (std::size_t index = 0; index < used[panel].size(); ++index)
            if (used[panel][index])
                colours.push_back(panels[panel].photos.palette[index]);
    }

    const voxel::IndexedColours shared = voxel::index_colours(colours, nullptr);
    for (std::size_t panel = 0, next = first_of_panels; panel < panels.size(); ++panel) {
        Remap remap{};
        for (std::size_t index = 0; index < remap.size(); ++index)
            if (used[panel][index])
                remap[index] = shared.indices[next++];
        for (IndexedImage& image : panels[panel].photos.images)
            for (std::uint8_t& pixel : image.pixels)
                pixel = remap[pixel];
    }
    return shared.palette;
}

// A cell for each picture.
IndexedImage turntable_sheet(Panel panel, const Palette& palette, SheetStyle style) {
    constexpr int full_circle = 360;
    std::vector<SheetItem> items;
    int view = panel.tile ? -1 : 0;
    for (IndexedImage& image : panel.photos.images) {
        items.push_back({view < 0    ? fmt::format("tile {}", *panel.tile)
                         : view == 0 ? panel.name
                                     : fmt::format("turned {}", view * full_circle / style.views),
                         std::move(image)});
        ++view;
    }
    const int columns = items.size() % 3 == 0 ? 3 : 4;
    return draw_sheet(items, palette, {style.side, style.side, columns});
}

// A cell for each model, with its pictures side by side.
IndexedImage pack_sheet(std::vector<Panel> panels, const Palette& palette, SheetStyle style) {
    std::vector<SheetItem> items;
    int widest = 0;
    for (Panel& panel : panels) {
        const std::vector<IndexedImage> images = std::move(panel.photos.images);
        IndexedImage strip(style.side * static_cast<int>(images.size()), style.side);
        auto next = strip.pixels.begin();
        for (std::size_t row = 0; row < std::size_t(style.side); ++row)
            for (const IndexedImage& image : images)
                next = std::copy_n(&image.pixels[row * style.side], style.side, next);
        widest = std::max(widest, strip.width);
        items.push_back(
            {panel.tile ? fmt::format("{}, tile {}", panel.name, *panel.tile) : panel.name,
             std::move(strip)});
    }
    return draw_sheet(items, palette, {widest, style.side});
}

SheetStyle style_for(const Inputs& inputs, const cli::Arguments& arguments) {
    const SheetStyle usual = inputs.is_batch() ? batch_style : single_style;
    const SheetStyle style{arguments.integer(views_option, 1, 64).value_or(usual.views),
                           arguments.integer(cell_option, 32, 2048).value_or(usual.side)};
    if (std::ssize(inputs.models) * (style.views + 1) * style.side * style.side > max_image_pixels)
        fail("a sheet of {} would be over {} pixels; lower {} or {}",
             counted(inputs.models.size(), "model"), max_image_pixels, cell_option.name,
             views_option.name);
    return style;
}

Report run_preview(const cli::Arguments& arguments) {
    const Inputs inputs = find_inputs(arguments);
    const SheetStyle style = style_for(inputs, arguments);
    const std::optional<voxel::GameColours> colours = requested_game_colours(arguments);
    const voxel::GameColours* game = colours ? &*colours : nullptr;
    const Path output = arguments.path(sheet_option);
    if (!has_extension(output.string(), ".png"))
        fail(Origin{output.string()}, "the sheet is a PNG, so name it .png");
    Report report{.target = std::string(arguments.target(Family::build).name)};
    const ReplacedTiles tiles(arguments, inputs.packs, report.findings);

    std::vector<Panel> panels(inputs.models.size());
    const auto draw = [&](std::size_t number) {
        const ArchivedFile& input = inputs.models[number];
        Exhibit exhibit = exhibit_of(voxel::ModelFile(input.read(), game), game);
        Panel& panel = panels[number];
        panel.name = stem_of(input.name());
        if (const std::optional<ReplacedTile> tile = tiles.find(input)) {
            panel.tile = tile->number;
            exhibit.tile = tiles[tile->number];
            exhibit.scale = tile->scale;
        }
        panel.photos = photograph(exhibit, style.views, style.side);
        return Findings();
    };
    append(report.findings, for_each_input(inputs, arguments.jobs(), draw, !inputs.is_batch()));
    std::erase_if(panels, [](const Panel& panel) { return panel.photos.images.empty(); });

    report.data = {{"drawn", panels.size()}};
    report.summary = "drew nothing";
    if (panels.empty())
        return report;
    report.summary = fmt::format("drew {} on {}", counted(panels.size(), "model"), output.string());
    const Palette palette = share_palette(panels);
    const IndexedImage sheet = inputs.is_batch()
                                   ? pack_sheet(std::move(panels), palette, style)
                                   : turntable_sheet(std::move(panels[0]), palette, style);
    write_file(output, write_png(sheet, palette));
    return report;
}

} // namespace

cli::Command preview_command() {
    return {"preview",
            "Draw models on a turntable, with their pivots and the tiles that they replace",
            "kvxconv preview barrel.kvx -o barrel.png --base DUKE3D.GRP --tile 1238",
            {models_argument, sheet_option, views_option, cell_option, replaced_tile_option,
             voxel_def_option, cli::target_option, cli::base_option, cli::palette_option,
             full_bright_option},
            run_preview};
}

} // namespace mw::kvxconv
