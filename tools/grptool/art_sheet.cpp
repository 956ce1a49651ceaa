#include "art_input.hpp"
#include "commands.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/tile_png.hpp"
#include "image/sheet.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

constexpr cli::Option sheet_output = cli::output_option("FILE.png", "The picture to write");
constexpr cli::Option cell_option{"--cell", "PIXELS", "The side of each tile's cell (default: 64)"};
constexpr int default_cell = 64;

SheetItem sheet_item(const NumberedTile& tile) {
    SheetItem item{std::to_string(tile.number), build::image_of(*tile.tile)};
    item.opaque.resize(item.image.pixels.size());
    std::ranges::transform(item.image.pixels, item.opaque.begin(),
                           [](std::uint8_t index) { return index != build::hole_index; });
    return item;
}

Report run_art_sheet(const cli::Arguments& arguments) {
    const Archive input = Archive::open_any(arguments.path(art_argument));
    const int cell = arguments.integer(cell_option, 32, 1024).value_or(default_cell);
    Report report;
    const std::vector<NamedArt> files = read_art_files(input, report.findings);
    const Palette palette = palette_for(input, arguments, report.findings).value_or(index_greys());
    std::vector<SheetItem> items;
    for (const NumberedTile& tile : chosen_tiles(files, arguments))
        items.push_back(sheet_item(tile));
    if (items.empty())
        fail(Origin{input.path().string()}, "there is no tile to show");
    write_file(arguments.path(sheet_output),
               write_png(draw_sheet(items, palette, {cell, cell}), palette));
    report.summary =
        fmt::format("drew {} in {}", counted(items.size(), "tile"), arguments.text(sheet_output));
    return report;
}

} // namespace

cli::Command art_sheet_command() {
    return {"sheet",
            "Draw the tiles with their numbers in one picture",
            "grptool art sheet DUKE3D.GRP --tiles 0-255 -o tiles.png",
            {art_argument, sheet_output, tiles_option, cell_option, cli::base_option,
             cli::palette_option},
            run_art_sheet};
}

} // namespace mw::grptool
