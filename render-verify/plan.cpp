#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"
#include "shots/plans.hpp"

namespace mw::render_verify {
namespace {

constexpr Option plan_output =
    cli::output_option("PATH", "A .png for one map, or a folder for a plan of each");

Report plan(const cli::Arguments& arguments) {
    const Path output = arguments.path(plan_output);
    shots::BatchOptions views = batch_options(arguments);
    views.cameras.wants_coverage = true;
    auto [batch, plans] = write_plans(maps_of(arguments), views, output);
    Report report = report_of(std::move(batch));
    report.summary = fmt::format("wrote {} to {}", counted(plans, "plan"), output.string());
    report.data = {{"plans", plans}};
    return report;
}

} // namespace

cli::Command plan_command() {
    return {.name = "plan",
            .summary = "Draw each map from above, with its cameras, windows and stacked sectors",
            .example = "render-verify plan E1L1.MAP --cameras shots/cameras.tsv -o plan.png",
            .options = with_batch_options({plan_output}),
            .run = plan};
}

} // namespace mw::render_verify
