#pragma once

#include "game/buildeng/level.hpp"

namespace mw::build {

inline constexpr int deadly_fall = 1200 * 256; // In z units, for Duke3D's player.

// The sectors that red walls, TROR and teleporters join to the start. The rest is what no one ever
// sees: the backs of mirrors, and the mapper's scrap.
struct Reach {
    std::vector<int> reached; // A player can get there alive. Whatever moves is taken to open.
    std::vector<int> scenery;
};

Reach reach_of(const Level& level);

} // namespace mw::build
