#pragma once

#include "shots/batch.hpp"

namespace mw::shots {

struct PlansResult {
    BatchResult batch;
    std::size_t plans = 0;
};

Path plan_file_name(const MapJob& job);
void write_plan(const Path& path, const MarkedPlan& plan, const BatchOptions& options);

// Draws each map from above. `output` is a .png for one map, or else a folder.
PlansResult write_plans(const MapList& list, const BatchOptions& options, const Path& output);

} // namespace mw::shots
