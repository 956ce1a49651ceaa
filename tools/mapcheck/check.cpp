#include "check.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/progress.hpp"
#include "explain.hpp"
#include "inputs.hpp"
#include "report/html.hpp"
#include "report/plan_page.hpp"

#include <algorithm>

namespace mw::mapcheck {
namespace {

constexpr cli::Option paths_option{"PATH", "PATH", "Maps, archives or folders", cli::Role::input,
                                   cli::Count::any};
constexpr cli::Option explain_option{"--explain", "RULE",
                                     "Say what a rule means, or with `all` what every rule does"};

std::vector<CheckedMap> run_jobs(const std::vector<MapJob>& jobs, int threads) {
    cli::Progress progress(jobs.size(), "maps");
    return parallel_map(jobs, threads, [&](const MapJob& job) {
        CheckedMap result;
        try {
            result = job.check();
        } catch (const Error& error) {
            result.findings = {unreadable(error)};
        }
        std::ranges::stable_sort(result.findings, std::greater(), &Finding::severity);
        progress.advance();
        return result;
    });
}

std::string targets_used(const std::vector<CheckedMap>& maps) {
    std::vector<std::string> names;
    for (const Target& target : all_targets())
        if (std::ranges::count(maps, &target, &CheckedMap::target) > 0)
            names.emplace_back(target.name);
    return listed(names);
}

void save_repairs(Report& report, const std::vector<MapJob>& jobs,
                  const std::vector<CheckedMap>& maps) {
    Value::List fixed;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        if (!maps[i].repairs.empty())
            write_file(jobs[i].origin.file, maps[i].mended);
        for (const std::string& repair : maps[i].repairs) {
            report.lines.push_back(fmt::format("{}: fixed: {}", jobs[i].origin.describe(), repair));
            fixed.emplace_back(Value::Object{{"file", jobs[i].origin.name()}, {"change", repair}});
        }
    }
    if (fixed.empty())
        return;
    report.summary += fmt::format(", made {}", counted(fixed.size(), "repair"));
    report.data.push_back({"fixed", std::move(fixed)});
}

Report check(const cli::Arguments& arguments) {
    if (arguments.has(explain_option))
        return explain(arguments.text(explain_option));
    if (!arguments.has(paths_option))
        fail("name the maps, archives or folders to check; see --help");

    if (arguments.has(cli::report_option))
        html::check_page_output(arguments.path(cli::report_option),
                                arguments.has(cli::force_option));
    Report report{.rules = all_rules()};
    Request request{arguments, {}, arguments.base(), arguments.has(cli::report_option)};
    const auto jobs = find_maps(arguments.paths(paths_option), request, report.findings);
    // A gate that checks nothing must not pass. Damage has its own findings, which fail the run.
    if (jobs.empty() && count(report.findings, Severity::error) == 0)
        fail("no map was found in {}", listed(arguments.texts(paths_option), 6));
    std::vector<CheckedMap> maps = run_jobs(jobs, arguments.jobs());

    report.summary = fmt::format("checked {}", counted(jobs.size(), "map"));
    report.target = targets_used(maps);
    report.data.push_back({"maps", jobs.size()});
    save_repairs(report, jobs, maps);
    std::vector<html::NamedPlan> plans;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        append(report.findings, std::move(maps[i].findings));
        if (maps[i].target != nullptr)
            report.checked.push_back(jobs[i].origin);
        plans.push_back({jobs[i].origin, std::move(maps[i].plan)});
    }
    if (request.wants_plans)
        report.after_review = [plans = std::move(plans),
                               path = arguments.path(cli::report_option)](const Report& reviewed) {
            write_file(path, html::plan_page("mapcheck", reviewed, plans));
        };
    return report;
}

} // namespace

cli::Command check_command() {
    cli::Command command{.name = "mapcheck",
                         .summary = "Finds what is wrong with a map before a player does",
                         .example = "mapcheck maps/ --target cduke --base DUKE3D.GRP",
                         .options = {paths_option, cli::target_option, cli::base_option,
                                     cli::report_option, explain_option},
                         .run = check};
    for (const MapFamily& family : families())
        command.options.insert(command.options.end(), family.options.begin(), family.options.end());
    return command;
}

} // namespace mw::mapcheck
