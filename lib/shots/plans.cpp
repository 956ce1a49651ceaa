#include "shots/plans.hpp"

#include "base/name.hpp"
#include "image/png.hpp"
#include "shots/picture_files.hpp"
#include "shots/rules.hpp"

#include <algorithm>
#include <atomic>

namespace mw::shots {

PlansResult write_plans(const MapList& list, const BatchOptions& options, const Path& output) {
    const Batch batch(list, options);
    const bool to_one_file = has_extension(output.string(), ".png");
    if (to_one_file && batch.map_count() > 1)
        fail_usage("--output", "{} has {} maps; choose one with --map, or give -o a folder",
                   list.input.string(), batch.map_count());
    const FrameSize size = options.size.value_or(FrameSize{1600, 1200});

    std::atomic<std::size_t> plans = 0;
    BatchResult result = batch.for_each_map([&](const MapJob& job, Findings&) {
        const Path name =
            job.folder.empty() ? Path(safe_file_name(leaf_of(job.source.name))) : job.folder;
        const IndexedImage plan =
            draw_plan(job.renderer.plan(job.chosen.cameras), size.width, size.height);
        write_picture(to_one_file ? output : (output / name).concat(".png"), PictureKind::plan,
                      write_png(plan, plan_palette()), options.force);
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
