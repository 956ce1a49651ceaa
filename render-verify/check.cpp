#include "shots/check.hpp"

#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"
#include "shots/rules.hpp"

namespace mw::render_verify {
namespace {

constexpr Option against_option{"--against", "DIR", "The folder of accepted shots", Role::path,
                                Count::one};
constexpr Option tolerance_option{"--tolerance", "PERCENT",
                                  "How many of a shot's pixels may differ (default: 0)"};
constexpr Option update_option{"--update", "", "Accept the new shots", Role::writes};
constexpr Option new_shots_output = cli::output_option(
    "DIR", "The folder for new shots and differences (default: failures only, in failed-shots)",
    Count::optional);

double tolerance_from(const cli::Arguments& arguments) {
    std::string text = arguments.has(tolerance_option) ? arguments.text(tolerance_option) : "0";
    if (text.ends_with('%'))
        text.pop_back();
    const auto percent = parse_number<double>(text);
    if (!percent || !(*percent >= 0 && *percent <= 100))
        fail_usage("--tolerance", "--tolerance takes a percentage of pixels from 0 to 100, not {}",
                   arguments.text(tolerance_option));
    return *percent;
}

Report check(const cli::Arguments& arguments) {
    ResultPage page(arguments);
    const bool has_output = arguments.has(new_shots_output);
    const shots::CheckOptions options{.accepted = arguments.path(against_option),
                                      .output = has_output ? arguments.path(new_shots_output)
                                                           : "failed-shots",
                                      .keeps_passes = has_output,
                                      .updates = arguments.has(update_option),
                                      .tolerance = tolerance_from(arguments),
                                      .show = page.show()};
    auto [batch, taken, changes] =
        check_shots(maps_of(arguments), batch_options(arguments), options);

    Report report = report_of(std::move(batch));
    report.rules = {&unreadable_file};
    for (const RuleGroup& group : shots::rule_groups())
        append(report.rules, group);
    const std::string compared = counted(taken, "shot");
    const std::string folder = options.accepted.string();
    report.summary =
        options.updates
            ? fmt::format("compared {} and updated {} in {}", compared, changes, folder)
            : fmt::format("compared {} with {}, and {} failed", compared, folder, changes);
    report.data = {{"shots", taken}, {options.updates ? "updated" : "failed", changes}};
    page.write(report);
    return report;
}

} // namespace

cli::Command check_command() {
    return {.name = "check",
            .summary = "Take the shots again, and fail if they differ from accepted ones",
            .example =
                "render-verify check MYMOD.GRP --against shots -o new-shots --report shots.html",
            .options = with_batch_options({against_option, tolerance_option, update_option,
                                           new_shots_output, cli::report_option}),
            .run = check};
}

} // namespace mw::render_verify
