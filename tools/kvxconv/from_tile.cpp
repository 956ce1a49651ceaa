#include "base/name.hpp"
#include "cli/mod_options.hpp"
#include "commands.hpp"
#include "game/voxels/tile_sprite.hpp"
#include "options.hpp"
#include "voxel/convert/overwrite.hpp"

namespace mw::kvxconv {
namespace {

constexpr int default_depth = 4;

constexpr cli::Option picture_argument{
    "PICTURE", "", "A PNG, or an ART file or archive that has the tile (default: --base)",
    cli::Role::input};
constexpr cli::Option extruded_option = cli::output_option("FILE", "The new model");
constexpr cli::Option tile_number_option{"--tile", "N", "The number of the tile"};
constexpr cli::Option depth_option{"--depth", "N", "How many voxels thick (default: 4)"};

Report run_from_tile(const cli::Arguments& arguments) {
    const Path source = arguments.path(picture_argument);
    const Path output = arguments.path(extruded_option);
    const int depth = arguments.integer(depth_option, 1, voxel::max_side).value_or(default_depth);
    const std::optional<int> tile = arguments.integer(tile_number_option, 0, INT16_MAX);
    if (!tile && !has_extension(source.string(), ".png"))
        fail_usage("", "pass a PNG, or {} with the number of a tile", tile_number_option.name);
    const voxel::ConvertOptions options{requested_format(arguments, output),
                                        requested_edits(arguments),
                                        tile ? std::nullopt : requested_game_colours(arguments)};

    Report report{.summary = "wrote nothing", .target = std::string(options.output.target->name)};
    const voxel::SpriteImage sprite =
        tile ? voxel::load_tile_sprite(source, *tile, cli::mod_options(arguments), report.findings)
             : sprite_of_png(read_file(source), options.game ? &*options.game : nullptr);
    const auto [model, size] = extrude(sprite, depth, output.filename().string(), options);
    append(report.findings, model.findings);
    if (model.file) {
        const ByteView bytes = model.file->bytes();
        check_output(output, arguments.has(cli::force_option),
                     loss_of_model(options.output.format, bytes));
        write_file(output, bytes);
        report.summary = fmt::format("wrote {}, {}", output.string(), describe_size(size));
    }
    return report;
}

} // namespace

cli::Command from_tile_command() {
    return {"from-tile", "Extrude an ART tile or a PNG into a model to start from",
            "kvxconv from-tile DUKE3D.GRP --tile 1238 --depth 8 -o barrel.vox",
            with_edit_options({picture_argument, extruded_option, tile_number_option, depth_option,
                               to_option, cli::target_option, cli::base_option, cli::palette_option,
                               full_bright_option}),
            run_from_tile};
}

} // namespace mw::kvxconv
