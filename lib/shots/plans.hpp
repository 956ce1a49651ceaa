#pragma once

#include "shots/batch.hpp"

namespace mw::shots {

struct PlansResult {
    BatchResult batch;
    std::size_t plans = 0;
};

// Draws each map from above. `output` is a .png for one map, or else a folder.
PlansResult write_plans(const MapList& list, const BatchOptions& options, const Path& output);

} // namespace mw::shots
