#pragma once

#include "shots/batch.hpp"

namespace mw::shots {

struct ViewTime {
    std::string map;
    Camera camera;
    double milliseconds;
};

struct TimingResult {
    BatchResult batch;
    FrameSize size;
    std::vector<ViewTime> times; // The slowest first.
};

TimingResult time_views(const MapList& list, BatchOptions options);

} // namespace mw::shots
