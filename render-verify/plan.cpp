#include "base/name.hpp"
#include "base/text.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "image/png.hpp"
#include "options.hpp"

#include <atomic>

namespace mw::shots {
namespace {

constexpr Option plan_output =
    cli::output_option("PATH", "A .png for one map, or a folder for a plan of each");
constexpr FrameSize default_plan_size{1600, 1200};

Report plan(const cli::Arguments& arguments) {
    const Path output = arguments.path(plan_output);
    const Batch batch(arguments, {});
    const bool to_one_file = has_extension(output.string(), ".png");
    if (to_one_file && batch.has_map_folders())
        fail("{} has {} maps; choose one with --map, or give -o a folder",
             arguments.text(input_option), batch.maps().size());
    const FrameSize size = arguments.has(size_option) ? batch.size() : default_plan_size;

    std::atomic<std::size_t> plans = 0;
    Report report = batch.for_each_map(arguments.jobs(), [&](const MapJob& job, Findings&) {
        const Path name =
            batch.has_map_folders() ? job.folder : Path(safe_file_name(leaf_of(job.source.name)));
        write_file(to_one_file ? output : (output / name).concat(".png"),
                   write_png(draw_plan(job.subject.plan(job.all_cameras), size.width, size.height),
                             plan_palette()));
        ++plans;
    });
    // A plan needs no art, so its absence is not worth a word.
    std::erase_if(report.findings,
                  [](const Finding& finding) { return finding.severity != Severity::error; });
    report.summary = fmt::format("wrote {} to {}", counted(plans, "plan"), output.string());
    report.data = {{"plans", plans.load()}};
    return report;
}

} // namespace

cli::Command plan_command() {
    return {.name = "plan",
            .summary = "Draw each map from above, with its cameras, windows and stacked sectors",
            .example = "render-verify plan E1L1.MAP --cameras shots/cameras.tsv -o plan.png",
            .options = batch_options({plan_output}),
            .run = plan};
}

} // namespace mw::shots
