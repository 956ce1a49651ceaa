#include "cli/check_command.hpp"

#include "archive/stub_file.hpp"
#include "base/text.hpp"
#include "cli/map_page.hpp"
#include "cli/mod_options.hpp"
#include "cli/progress.hpp"
#include "lint/swept_mod.hpp"
#include "target/doom/standards.hpp"

#include <algorithm>

namespace mw::cli {
namespace {

constexpr Option quick_option{
    "--quick", "", "Leave out the sweep, which looks all round from wherever a player can go"};

Report run_check(const Arguments& arguments) {
    if (!arguments.has(mod_argument))
        fail("MOD is required, unless `modwright init` has set the project up; see --help");
    const bool has_page = wants_map_page(arguments);
    const ModOptions options = mod_options(arguments);
    const OpenInputs inputs = open_mods(arguments.paths(mod_argument), options);
    // A gate that checks nothing must not pass.
    if (inputs.mods.empty() && inputs.inner.empty()) {
        if (has_errors(inputs.findings))
            return {.findings = inputs.findings, .summary = "checked nothing"};
        fail(Origin{arguments.text(mod_argument)}, "checked nothing, since it holds no map, script "
                                                   "or art of Doom, Build or Wolfenstein 3D");
    }
    lint::ModCheck check =
        lint::check_mods(inputs, {.plans = has_page}, options.jobs, progress_bar);
    if (!arguments.has(quick_option))
        add_sweep(check, inputs, options.jobs, progress_bar);
    else if (check.maps > 0 && inputs.mods.wolf.empty())
        check.gaps.emplace_back("without the sweep");

    Report report{
        .findings = std::move(check.findings),
        .data = {{"files", check.files}, {"maps", check.maps}, {"lines", check.script_lines}},
        .summary = fmt::format("checked {}, with {}", counted(check.files, "file"),
                               counted(check.maps, "map")),
        .target = names_of(check.targets),
        .rules = std::move(check.rules),
        .checked = std::move(check.checked)};
    if (!inputs.mods.build.empty() || check.script_lines > 0)
        report.summary += fmt::format(" and {} of script", counted(check.script_lines, "line"));
    for (const std::string& gap : check.gaps)
        report.summary += ", " + gap;
    if (std::ranges::any_of(options.base, is_stub_file))
        report.summary +=
            inputs.mods.doom.empty()
                ? ", without the game's pixels"
                : ", without the game's pixels, which look-replaced and wrong-patches compare";
    if (const auto& least = check.least_target) {
        report.data.push_back({"least_target", doom::name_of(least->standard)});
        report.data.push_back({"needed_by", least->needed_by});
        report.summary += fmt::format("; the least target is {}", doom::name_of(least->standard));
        if (!least->needed_by.empty())
            report.summary += fmt::format(", for {}", least->needed_by);
    }
    if (has_page)
        add_map_page(report, arguments, "Modwright check", inputs, std::move(check.plans));
    return report;
}

} // namespace

Command check_command(std::string_view example) {
    return {"check",
            "Check a whole mod: its maps, scripts, art and every file that they name",
            example,
            {mod_argument, quick_option, base_option, target_option, game_option, palette_option,
             ignore_option, as_grp_option, root_con_option, root_def_option, deh_option,
             wall_animation_option, wolf_limit_option, wolf_code_option, report_option},
            run_check};
}

std::vector<Option> check_options() {
    std::vector<Option> options = check_command({}).options;
    std::erase_if(options, [](const Option& option) {
        return option.is_positional() || option.name == report_option.name;
    });
    return options;
}

} // namespace mw::cli
