#include "base/text.hpp"
#include "commands.hpp"
#include "game/voxels/convert_models.hpp"
#include "options.hpp"

namespace mw::kvxconv {
namespace {

constexpr cli::Option converted_option =
    cli::output_option("PATH", "The new file or, for several models, a folder");
constexpr cli::Option rebuild_option{
    "--rebuild", "",
    "Make a KVX's slabs, face bits and mip levels again even if nothing is edited"};
constexpr cli::Option keep_indices_option{
    "--keep-indices", "", "Swap in the game's palette without matching colours to it"};
constexpr cli::Option model_option{"--model", "N",
                                   "Take only the Nth model or frame of a MagicaVoxel file"};
constexpr cli::Option split_option{
    "--split", "", "Write each model or frame of a MagicaVoxel file as NAME-1, NAME-2 and so on"};

voxel::ModelDestination destination_for(const voxel::ModelSet& set,
                                        const cli::Arguments& arguments) {
    const Path output = arguments.path(converted_option);
    std::error_code ignored;
    const bool is_folder = is_directory(output, ignored) || !output.has_filename();
    if (set.is_batch() && !is_folder && voxel::format_named_by(output.string()))
        fail(Origin{output.string()}, "the output for several models must be a folder");
    return {output, is_folder || set.is_batch(), arguments.has(cli::force_option)};
}

voxel::ConvertOptions convert_options(const cli::Arguments& arguments, const Path& file) {
    voxel::ConvertOptions options{.output = requested_format(arguments, file),
                                  .edits = requested_edits(arguments),
                                  .game = requested_game_colours(arguments),
                                  .keep_indices = arguments.has(keep_indices_option),
                                  .rebuild = arguments.has(rebuild_option),
                                  .split = arguments.has(split_option),
                                  .only_model = arguments.integer(model_option, 1, INT32_MAX)};
    if (options.keep_indices && !options.game)
        fail_usage(keep_indices_option.name,
                   "{} needs the game's palette: pass --base or --palette",
                   keep_indices_option.name);
    if (options.split && options.only_model)
        fail_usage("", "pass {} or {}, not both", split_option.name, model_option.name);
    return options;
}

Report run_convert(const cli::Arguments& arguments) {
    const voxel::ModelSet set = voxel::find_models(arguments.paths(models_argument));
    const voxel::ModelDestination destination = destination_for(set, arguments);
    const voxel::ConvertOptions options =
        convert_options(arguments, destination.is_folder ? Path() : destination.path);
    auto [written, findings] = convert_models(set, destination, options, workers_for(arguments));

    const std::string kind = fmt::format("{} file", info_of(options.output.format).title);
    return {.findings = std::move(findings),
            .data = {{"inputs", set.models.size()}, {"written", written}},
            .summary = fmt::format("wrote {} from {}", counted(written, kind),
                                   counted(set.models.size(), "input")),
            .target = std::string(options.output.target->name)};
}

} // namespace

cli::Command convert_command() {
    return {"convert", "Convert and edit models: KVX, KV6, MagicaVoxel and SLAB6 VOX",
            "kvxconv convert barrel.vox -o barrel.kvx --base DUKE3D.GRP --crop",
            with_edit_options({models_argument, converted_option, to_option, cli::target_option,
                               cli::base_option, cli::palette_option, full_bright_option,
                               keep_indices_option, rebuild_option, model_option, split_option}),
            run_convert};
}

} // namespace mw::kvxconv
