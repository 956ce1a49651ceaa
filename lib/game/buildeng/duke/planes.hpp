#pragma once

#include "buildeng/tror.hpp"

#include <span>

// The floors and ceilings that Duke3D moves as it loads a map. Only their stored heights move.
namespace mw::build {

// Does what an effector or a touchplate does to its sector as it spawns.
void move_planes_for(const Sprite& control, Map& map, std::span<const Bunch> bunches);

// A warp lift whose SE 17 is dark gives its heights to the others of its hitag.
void level_warp_lifts(std::span<const int> effectors, Map& map);

} // namespace mw::build
