#include "check.hpp"

#include "base/text.hpp"
#include "cli/map_page.hpp"
#include "cli/mod_options.hpp"
#include "cli/progress.hpp"
#include "lint/maps.hpp"

namespace mw::mapcheck {
namespace {

constexpr cli::Option paths_option{"PATH", "PATH", "Maps, archives or folders", cli::Role::input,
                                   cli::Count::any};
constexpr cli::Option fix_option{
    "--fix", "", "Repair, in place, the stale links of Build maps that cannot change play",
    cli::Role::writes};
constexpr cli::Option counts_option{
    "--counts", "", "Wolfenstein: also count each map's walls, doors, objects and enemies"};
constexpr cli::Option route_option{
    "--route", "", "Doom: also give the actions that finish each map, and draw them in --report"};

void describe_routes(Report& report, std::span<const lint::CheckedMap> maps) {
    Value::List routes;
    for (const lint::CheckedMap& map : maps) {
        if (map.routes.empty())
            report.lines.push_back(fmt::format("{}: no route is known", map.origin.describe()));
        for (const lint::Route& route : map.routes) {
            report.lines.push_back(
                fmt::format("{}: route{}:", map.origin.describe(), route.on_skills));
            Value::List steps;
            steps.reserve(route.steps.size());
            for (const auto& [message, objects] : route.steps) {
                Value::List names;
                names.reserve(objects.size());
                for (const Object& one : objects)
                    names.emplace_back(one.text());
                steps.emplace_back(
                    Value::Object{{"objects", std::move(names)}, {"message", message}});
                report.lines.push_back(fmt::format("{:4}. {}", steps.size(), message));
            }
            routes.emplace_back(
                Value::Object{{"map", route.map},
                              {"file", map.origin.file},
                              {"skills", Value::List(route.skills.begin(), route.skills.end())},
                              {"steps", std::move(steps)}});
        }
    }
    report.data.push_back({"routes", std::move(routes)});
}

void describe_repairs(Report& report, std::span<const lint::CheckedMap> maps) {
    Value::List fixed;
    for (const lint::CheckedMap& map : maps)
        for (const std::string& repair : map.repairs) {
            report.lines.push_back(fmt::format("{}: fixed: {}", map.origin.describe(), repair));
            fixed.emplace_back(Value::Object{{"file", map.origin.name()}, {"change", repair}});
        }
    if (fixed.empty())
        return;
    report.summary += fmt::format(", made {}", counted(fixed.size(), "repair"));
    report.data.push_back({"fixed", std::move(fixed)});
}

Report check(const cli::Arguments& arguments) {
    if (!arguments.has(paths_option))
        fail_usage({}, "name the maps, archives or folders to check; see --help");
    const bool has_page = wants_map_page(arguments);

    const OpenInputs inputs = open_mods(arguments.paths(paths_option), cli::mod_options(arguments));
    lint::CheckedMaps checked = lint::check_maps(inputs,
                                                 {.plans = has_page,
                                                  .fix = arguments.has(fix_option),
                                                  .counts = arguments.has(counts_option),
                                                  .routes = arguments.has(route_option)},
                                                 arguments.jobs(), cli::progress_bar);
    Report report{.findings = inputs.findings,
                  .data = {{"maps", checked.maps.size()}},
                  .summary = fmt::format("checked {}", counted(checked.maps.size(), "map")),
                  .rules = {&unreadable_file}};
    append(report.findings, checked.findings);
    append(report.findings, lint::inputs_without_maps(inputs, checked));
    // A gate that checks nothing must not pass. Damage has its own findings, which fail the run.
    if (checked.maps.empty() && !has_errors(report.findings))
        fail("no map was found in {}", listed(arguments.texts(paths_option), 6));
    describe_repairs(report, checked.maps);
    if (arguments.has(route_option))
        describe_routes(report, checked.maps);

    std::vector<const Target*> targets;
    std::vector<NamedPlan> plans;
    for (lint::CheckedMap& map : checked.maps) {
        append(report.findings, std::move(map.findings));
        if (map.target != nullptr)
            report.checked.push_back(map.origin);
        targets.push_back(map.target);
        plans.push_back({map.origin, std::move(map.plan)});
    }
    report.target = names_of(targets);
    for (const RuleGroup& group : lint::map_rules())
        append(report.rules, group);
    if (has_page)
        add_map_page(report, arguments, "mapcheck", inputs, std::move(plans));
    return report;
}

} // namespace

cli::Command check_command() {
    return {.name = "mapcheck",
            .summary = "Finds what is wrong with a map before a player does",
            .example = "mapcheck maps/ --target cduke --base DUKE3D.GRP",
            .options = {paths_option, cli::target_option, cli::game_option, cli::base_option,
                        cli::root_con_option, cli::root_def_option, cli::deh_option,
                        cli::ignore_option, cli::palette_option, cli::report_option, fix_option,
                        cli::wall_animation_option, cli::wolf_limit_option, cli::wolf_code_option,
                        counts_option, route_option},
            .run = check};
}

} // namespace mw::mapcheck
