#include "shots/plans.hpp"

#include "base/name.hpp"
#include "image/png.hpp"
#include "shots/picture_files.hpp"
#include "shots/rules.hpp"

#include <algorithm>
#include <atomic>

namespace mw::shots {

Path plan_file_name(const MapJob& job) {
    Path name = job.folder.empty() ? Path(safe_file_name(leaf_of(job.source.name))) : job.folder;
    return name.concat(".png");
}

void write_plan(const Path& path, const MarkedPlan& plan, const BatchOptions& options) {
    const FrameSize size = options.size.value_or(FrameSize{1600, 1200});
    write_picture(path, PictureKind::plan,
                  write_png(draw_plan(plan, size.width, size.height), plan_palette()),
                  options.force);
}

PlansResult write_plans(const MapList& list, const BatchOptions& options, const Path& output) {
    const Batch batch(list, options);
    const bool to_one_file = has_extension(output.string(), ".png");
    if (to_one_file && batch.map_count() > 1)
        fail_usage("--output", "{} has {} maps; choose one with --map, or give -o a folder",
                   list.input.string(), batch.map_count());

    std::atomic<std::size_t> plans = 0;
    BatchResult result = batch.for_each_map([&](const MapJob& job, Findings&) {
        MarkedPlan plan = job.renderer.plan(job.chosen.cameras);
        if (job.chosen.coverage)
            mark_unseen(plan, *job.chosen.coverage, job.renderer.contents());
        write_plan(to_one_file ? output : output / plan_file_name(job), plan, options);
        ++plans;
    });
    // A plan needs no art, so its absence is not worth a word.
    std::erase_if(result.findings, [](const Finding& finding) {
        return finding.severity != Severity::error &&
               std::ranges::count(camera_rules.rules, finding.rule) == 0;
    });
    return {std::move(result), plans};
}

} // namespace mw::shots
