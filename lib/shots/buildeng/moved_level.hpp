#pragma once

#include "game/buildeng/level.hpp"
#include "shots/camera_file.hpp"

namespace mw::shots {

// A level with its doors and lifts in another position.
struct MovedLevel {
    Movers position;
    build::Level level;
    std::vector<int> sectors; // Those that are not as they start.
};

MovedLevel moved_level(const build::Level& at_rest, Movers position);

} // namespace mw::shots
