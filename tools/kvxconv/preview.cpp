#include "base/name.hpp"
#include "base/text.hpp"
#include "cli/mod_options.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "shots/preview/model_sheet.hpp"

namespace mw::kvxconv {
namespace {

constexpr cli::Option sheet_option = cli::output_option("FILE.png", "The sheet");
constexpr cli::Option views_option{"--views", "N",
                                   "Views of each model (default: 8, or 3 for several models)"};
constexpr cli::Option cell_option{"--cell", "PIXELS",
                                  "The side of each view (default: 256, or 96 for several models)"};
constexpr cli::Option replaced_tile_option{"--tile", "N",
                                           "The tile of --base that the model replaces"};

shots::ModelSheetStyle style_for(const voxel::ModelSet& set, const cli::Arguments& arguments) {
    const auto usual = set.is_batch() ? shots::style_for_a_batch : shots::style_for_one_model;
    const shots::ModelSheetStyle style{
        arguments.integer(views_option, 1, 64).value_or(usual.views),
        arguments.integer(cell_option, 32, 2048).value_or(usual.side)};
    if (!fits_on_a_sheet(set, style))
        fail_usage("", "a sheet of {} would be over {} pixels; lower {} or {}",
                   counted(set.models.size(), "model"), max_image_pixels, cell_option.name,
                   views_option.name);
    return style;
}

Report run_preview(const cli::Arguments& arguments) {
    const voxel::ModelSet set = voxel::find_models(arguments.paths(models_argument));
    const shots::ModelSheetStyle style = style_for(set, arguments);
    const std::optional<voxel::GameColours> game = requested_game_colours(arguments);
    const Path output = arguments.path(sheet_option);
    if (!has_extension(output.string(), ".png"))
        fail(Origin{output.string()}, "the sheet is a PNG, so name it .png");

    Report report{.summary = "drew nothing",
                  .target = std::string(arguments.target(Family::build).name)};
    const shots::ReplacedTiles tiles(set, cli::mod_options(arguments),
                                     arguments.integer(replaced_tile_option, 0, INT16_MAX));
    report.findings = tiles.damage();
    const shots::ModelSheet sheet =
        draw_model_sheet(set, tiles, game ? &*game : nullptr, style, workers_for(arguments));
    append(report.findings, sheet.findings);
    report.data = {{"drawn", sheet.drawn}};
    if (sheet.drawn > 0) {
        append(report.findings, write_model_sheet(sheet, output, arguments.has(cli::force_option)));
        report.summary =
            fmt::format("drew {} on {}", counted(sheet.drawn, "model"), output.string());
    }
    return report;
}

} // namespace

cli::Command preview_command() {
    return {"preview",
            "Draw models on a turntable, with their pivots and the tiles that they replace",
            "kvxconv preview barrel.kvx -o barrel.png --base DUKE3D.GRP --tile 1238",
            {models_argument, sheet_option, views_option, cell_option, replaced_tile_option,
             cli::root_def_option, cli::target_option, cli::base_option, cli::palette_option,
             full_bright_option},
            run_preview};
}

} // namespace mw::kvxconv
