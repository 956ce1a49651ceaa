#include "commands.hpp"
#include "options.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/art_files.hpp"
#include "image/png.hpp"
#include "image/png_output.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option sheet_output = cli::output_option("FILE.png", "The picture to write");
constexpr cli::Option cell_option{"--cell", "PIXELS", "The side of each tile's cell (default: 64)"};
constexpr int default_cell = 64;

Report run_art_sheet(const cli::Arguments& arguments) {
    const Archive input = Archive::open_any(arguments.path(art_argument));
    const ModOptions options = cli::mod_options(arguments);
    const int cell = arguments.integer(cell_option, 32, 1024).value_or(default_cell);
    Report report;
    const std::vector<build::NamedArt> files = build::art_to_show(input, options, report.findings);
    const Palette palette =
        build::palette_to_show(input, options, report.findings).value_or(index_greys());
    const std::vector<build::NumberedTile> tiles = build::tiles_of(files, tile_range(arguments));
    if (tiles.empty() && has_errors(report.findings))
        return {.findings = std::move(report.findings), .summary = "wrote nothing"};
    if (tiles.empty())
        fail(Origin{input.path().string()}, "there is no tile to show");
    const Path output = arguments.path(sheet_output);
    check_output(output, arguments.has(cli::force_option), loss_of_png);
    write_file(output, write_png(build::draw_tile_sheet(tiles, palette, cell), palette));
    report.summary = fmt::format("drew {} in {}", counted(tiles.size(), "tile"), output.string());
    return report;
}

} // namespace

cli::Command art_sheet_command() {
    return {"sheet",
            "Draw the tiles with their numbers in one picture",
            "grptool art sheet DUKE3D.GRP --tiles 0-255 -o tiles.png",
            {art_argument, sheet_output, tiles_option, cell_option, cli::base_option,
             cli::palette_option, cli::ignore_option},
            run_art_sheet};
}

} // namespace mw::grptool
