#pragma once

#include "shots/batch.hpp"

namespace mw::shots {

struct SweepResult {
    BatchResult batch;
    std::size_t maps = 0;
    std::size_t views = 0;
};

// Looks for what goes wrong in any view of each map. Unless `plans` is empty, that folder gets a
// plan of each.
SweepResult sweep_maps(const MapList& list, const BatchOptions& options, const Path& plans = {});

} // namespace mw::shots
