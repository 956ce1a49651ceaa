#include "shots/sweep/sweep.hpp"

#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"
#include "shots/rules.hpp"

namespace mw::render_verify {
namespace {

constexpr Option sweep_output = cli::output_option(
    "DIR", "A folder for a plan of each map, with its findings and how full the tables get",
    Count::optional);

Report sweep(const cli::Arguments& arguments) {
    const shots::MapList list = maps_of(arguments);
    if (list.target->family == Family::wolf)
        fail(Origin{list.input.string()},
             "a sweep is for Doom and Build maps; mapcheck finds the leaks in Wolfenstein's");
    auto [batch, maps, views] =
        sweep_maps(list, batch_options(arguments), arguments.path(sweep_output));
    Report report = report_of(std::move(batch));
    report.rules = {&unreadable_file};
    append(report.rules, shots::sweep_rules);
    report.summary = fmt::format("swept {} with {}", counted(maps, "map"), counted(views, "view"));
    report.data = {{"maps", maps}, {"views", views}};
    return report;
}

} // namespace

cli::Command sweep_command() {
    return {.name = "sweep",
            .summary =
                "Look all round from wherever a player can go, for overflows and halls of mirrors",
            .example = "render-verify sweep mymod.wad --base DOOM2.WAD --target vanilla -o plans",
            .options = with_mod_options({input_option}, {sweep_output}),
            .run = sweep};
}

} // namespace mw::render_verify
