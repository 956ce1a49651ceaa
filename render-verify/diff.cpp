#include "shots/diff/diff.hpp"

#include "base/text.hpp"
#include "cli/progress.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/texture_page.hpp"

namespace mw::render_verify {
namespace {

constexpr Option old_option{"OLD", "", "A map, an archive or a folder, as it was", Role::input,
                            Count::one};
constexpr Option new_option{"NEW", "", "The same as it is now", Role::input, Count::one};
constexpr Option diff_output =
    cli::output_option("DIR", "The folder for index.html, the shots and the plans");

Value change_value(const shots::Change& change) {
    Value::List objects;
    objects.reserve(change.objects.size());
    for (const Object& one : change.objects)
        objects.emplace_back(one.text());
    Value::List pairs;
    pairs.reserve(change.shots.size());
    for (const auto& [before, after] : change.shots)
        pairs.emplace_back(
            Value::Object{{"old", before.generic_string()}, {"new", after.generic_string()}});
    return Value::Object{{"map", change.map},
                         {"objects", std::move(objects)},
                         {"message", change.message},
                         {"shots", std::move(pairs)}};
}

Report diff(const cli::Arguments& arguments) {
    const shots::DiffOptions options{.output = arguments.path(diff_output),
                                     .map = arguments.text(map_option),
                                     .size = size_from(arguments),
                                     .jobs = arguments.jobs(),
                                     .force = arguments.has(cli::force_option),
                                     .progress = cli::progress_bar};
    const Path page = options.output / "index.html";
    html::check_page_output(page, options.force);
    const shots::MapList before = maps_of(arguments, old_option);
    const shots::MapList after = maps_of(arguments, new_option);
    shots::DiffResult result = diff_maps(before, after, options);

    Report report{.findings = std::move(result.findings),
                  .summary =
                      fmt::format("compared {} and found {}; see {}", counted(result.maps, "map"),
                                  counted(result.changes.size(), "change"), page.string()),
                  .target = std::string(after.target->name)};
    Value::List changes;
    changes.reserve(result.changes.size());
    for (const shots::Change& change : result.changes) {
        report.lines.push_back(change.map.empty() ? change.message
                                                  : change.map + ": " + change.message);
        changes.push_back(change_value(change));
    }
    report.data = {{"maps", result.maps}, {"changes", std::move(changes)}};
    write_file(page, html::texture_page(fmt::format("{} to {}", arguments.text(old_option),
                                                    arguments.text(new_option)),
                                        report.summary, report.findings, result.page));
    return report;
}

} // namespace

cli::Command diff_command() {
    return {.name = "diff",
            .summary = "List what changed between two versions of maps, and show each change",
            .example = "render-verify diff old/mymod.wad mymod.wad --base DOOM2.WAD -o review",
            .options = with_mod_options({old_option, new_option}, {size_option, diff_output}),
            .run = diff};
}

} // namespace mw::render_verify
