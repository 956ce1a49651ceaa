#include "base/text.hpp"
#include "commands.hpp"
#include "game_colours.hpp"
#include "inputs.hpp"
#include "rules.hpp"
#include "voxel/checks.hpp"

namespace mw::kvxconv {
namespace {

Report run_check(const cli::Arguments& arguments) {
    const Inputs inputs = find_inputs(arguments);
    const Target& target = voxel_target(arguments);
    const std::optional<voxel::GameColours> game = requested_game_colours(arguments);

    Report report{.target = std::string(target.name)};
    report.findings = for_each_input(inputs, arguments.jobs(), [&](std::size_t number) {
        const voxel::ModelFile file(inputs.models[number].read());
        return check_model(file, target, game ? &game->palette : nullptr);
    });
    report.rules = voxel::rules();
    report.rules.push_back(&unreadable_file);
    report.unsought = {&colour_merged, &colours_not_matched, &colours_reduced, &models_left_out,
                       &output_clash,  &pivot_for_no_model,  &pivot_lost};
    if (!game)
        report.unsought.push_back(&voxel::palette_not_the_games);
    for (const ArchivedFile& model : inputs.models)
        report.checked.push_back(model.origin());
    report.data = {{"checked", inputs.models.size()}};
    report.summary = fmt::format("checked {}{}", counted(inputs.models.size(), "model"),
                                 game ? "" : "; colours need --base or --palette");
    return report;
}

} // namespace

cli::Command check_command() {
    return {"check",
            "Find wrong face bits, missing mip levels, sizes past the limits and foreign palettes",
            "kvxconv check voxels --base DUKE3D.GRP",
            {models_argument, cli::target_option, cli::base_option, cli::palette_option},
            run_check};
}

} // namespace mw::kvxconv
