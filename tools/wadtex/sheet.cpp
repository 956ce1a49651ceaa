#include "catalogue.hpp"
#include "commands.hpp"

#include "base/parallel.hpp"
#include "image/sheet.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option sheet_output = cli::output_option("SHEET.png", "The contact sheet");

// Past this many pictures the cells are halved, to keep the sheet within what viewers open.
constexpr std::size_t most_at_full_size = 2500;

// Shrunk at once to about its cell, so that thousands of large pictures are never held together.
SheetItem sheet_item(const CatalogueEntry& entry, const Painter& painter, int cell) {
    const Picture picture = entry.look.picture(painter);
    SheetItem item{std::string(entry.name.text())};
    if (picture.empty())
        return item;
    MatchedImage rows = rows_of(picture);
    IndexedImage mask(picture.width, picture.height);
    mask.pixels = std::move(rows.opaque);
    const int side = std::max({picture.width, picture.height, cell});
    const int width = std::max(1, picture.width * cell / side);
    const int height = std::max(1, picture.height * cell / side);
    item.image = scaled(rows.image, width, height);
    item.opaque = scaled(mask, width, height).pixels;
    return item;
}

Report run_sheet(const cli::Arguments& arguments) {
    const Catalogue catalogue(arguments);
    if (catalogue.entries().empty())
        fail(catalogue.pack().wad.origin(), "it has no textures or flats of its own");
    const TextureSet& base = catalogue.base().set;
    const Painter painter{
        base.rules(),
        palette_for(arguments,
                    load_soundly(stacked(base.wads(), {&catalogue.pack().wad, 1}), base.rules()))};
    const int cell = catalogue.entries().size() > most_at_full_size ? 64 : 128;
    const std::vector<SheetItem> items =
        parallel_map(catalogue.entries(), arguments.jobs(),
                     [&](const CatalogueEntry& entry) { return sheet_item(entry, painter, cell); });
    write_file(arguments.path(sheet_output),
               write_png(draw_sheet(items, painter.palette, {cell, cell}), painter.palette,
                         {.rows_repeat = false}));
    return {.summary =
                fmt::format("drew {} on {}", catalogue.tally(), arguments.text(sheet_output)),
            .target = std::string(arguments.target(Family::doom).name)};
}

} // namespace

cli::Command sheet_command() {
    return {
        "sheet",
        "Draw a labelled contact sheet of what `list` lists",
        "wadtex sheet GOTHIC.WAD --base DOOM2.WAD -o gothic.png",
        {pack_argument, sheet_output, cli::base_option, cli::palette_option, cli::target_option},
        run_sheet};
}

} // namespace mw::wadtex
