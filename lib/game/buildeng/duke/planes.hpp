#pragma once

#include "buildeng/tror.hpp"

#include <functional>
#include <span>

// The floors and ceilings that Duke3D moves as it loads a map. Only their stored heights move.
namespace mw::build {

// Does what an effector or a touchplate does to its sector as it spawns.
void move_planes_for(const Sprite& control, Map& map, std::span<const Bunch> bunches);

// A warp lift whose SE 17 is dark gives its heights to the others of its hitag.
void level_warp_lifts(std::span<const int> effectors, Map& map);

// The map after both, for those who need no more than its heights. `acts` tells a sprite that the
// game gives its tile's behaviour.
Map with_planes_at_rest(Map map, const std::function<bool(const Sprite&)>& acts);

} // namespace mw::build
