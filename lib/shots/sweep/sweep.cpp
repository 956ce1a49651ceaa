#include "shots/sweep/sweep.hpp"

#include "base/cut_short.hpp"
#include "image/png.hpp"
#include "shots/picture_files.hpp"
#include "shots/plans.hpp"

#include <atomic>

namespace mw::shots {
namespace {

MarkedPlan plan_of_sweep(const MapRenderer& renderer, const MapSweep& sweep) {
    MarkedPlan plan = renderer.plan({});
    plan.tints = sweep.heat;
    for (const Finding& finding : sweep.findings)
        if (const Object* table = finding.find("limit"); finding.view)
            plan.marks.push_back({{finding.view->x, finding.view->y},
                                  table != nullptr ? table->name() : "smear",
                                  Pen::camera});
    return plan;
}

} // namespace

SweepResult sweep_maps(const MapList& list, const BatchOptions& options, const Path& plans) {
    std::atomic<std::size_t> maps = 0;
    std::atomic<std::size_t> views = 0;
    BatchResult batch =
        Batch(list, options).for_each_map([&](const MapJob& job, Findings& findings) {
            MapSweep sweep = job.renderer.sweep(job.threads);
            if (!plans.empty())
                write_plan(plans / plan_file_name(job), plan_of_sweep(job.renderer, sweep),
                           options);
            if (sweep.views == 0)
                findings.push_back(
                    cut_short(job.source.origin, "sweep",
                              "no place was found where a player can stand, so it was not swept"));
            append(findings, std::move(sweep.findings));
            views += sweep.views;
            ++maps;
        });
    return {std::move(batch), maps, views};
}

} // namespace mw::shots
