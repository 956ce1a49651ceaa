#include "commands.hpp"
#include "pages.hpp"
#include "report/html.hpp"

#include "game/doom/source/conversion.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option old_argument{"OLD", "", "A WAD, a PK3 or a folder", cli::Role::input,
                                   cli::Count::one};
constexpr cli::Option new_argument{"NEW", "", "Another", cli::Role::input, cli::Count::one};

Report report_of(const doom::PackDiff& diff) {
    using enum doom::Difference::Kind;
    Report report;
    std::map<doom::Difference::Kind, Value::List> lists;
    for (const doom::Difference& difference : diff.differences) {
        report.lines.push_back(fmt::format("{:<7} {:<9} {}", name_of(difference.kind),
                                           difference.noun, difference.name));
        lists[difference.kind].emplace_back(object(difference.noun, difference.name).text());
    }
    for (const auto kind : {added, removed, changed}) {
        report.summary += fmt::format("{} {}, ", lists[kind].size(), name_of(kind));
        report.data.push_back({std::string(name_of(kind)), std::move(lists[kind])});
    }
    report.summary += fmt::format("{} the same", diff.unchanged);
    return report;
}

Report run_diff(const cli::Arguments& arguments) {
    if (arguments.has(cli::report_option))
        html::check_page_output(arguments.path(cli::report_option),
                                arguments.has(cli::force_option));
    const ModOptions options = cli::mod_options(arguments);
    const auto old_mod = doom::open_packs(arguments.paths(old_argument), options);
    const auto new_mod = doom::open_packs(arguments.paths(new_argument), options);
    // If either is ZDoom's, both are read so.
    const Target& target =
        old_mod->rules().loading.reads_zdoom_textures ? old_mod->target() : new_mod->target();
    const doom::TextureSet before =
        load_soundly(stacked(old_mod->wads(), {}), doom::as_intended(target));
    const doom::TextureSet after =
        load_soundly(stacked(new_mod->wads(), {}), doom::as_intended(target));
    const doom::PackDiff diff = diff_packs(before, after);

    Report report = report_of(diff);
    report.target = target.name;
    if (!diff.differences.empty())
        report.findings.push_back(
            {&doom::packs_differ,
             {arguments.text(new_argument)},
             fmt::format("it differs from {}", arguments.text(old_argument))});
    if (arguments.has(cli::report_option))
        write_file(arguments.path(cli::report_option),
                   diff_page(report, diff, {after.rules(), palette_for(after, options.palette)}));
    return report;
}

} // namespace

cli::Command diff_command() {
    return {"diff",
            "Compare two packs by their pixels, animations and switches",
            "wadtex diff GOTHIC1.WAD GOTHIC2.WAD --base DOOM2.WAD",
            {old_argument, new_argument, cli::base_option, cli::palette_option, cli::target_option,
             cli::report_option},
            run_diff};
}

} // namespace mw::wadtex
