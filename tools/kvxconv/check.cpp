#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "voxel/checks.hpp"

namespace mw::kvxconv {
namespace {

Report run_check(const cli::Arguments& arguments) {
    const voxel::ModelSet set = voxel::find_models(arguments.paths(models_argument));
    const Target& target = voxel_target(arguments);
    const std::optional<voxel::GameColours> game = requested_game_colours(arguments);

    Report report{.target = std::string(target.name)};
    report.findings =
        check_models(set, target, game ? &game->palette : nullptr, workers_for(arguments));
    report.rules = {&unreadable_file};
    append(report.rules, voxel::model_rules);
    if (!game)
        std::erase(report.rules, &voxel::palette_not_the_games);
    for (const ArchivedFile& model : set.models)
        report.checked.push_back(model.origin());
    report.data = {{"checked", set.models.size()}};
    report.summary = fmt::format("checked {}{}", counted(set.models.size(), "model"),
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
