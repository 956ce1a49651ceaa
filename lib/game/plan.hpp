#pragma once

#include "buildeng/map.hpp"
#include "doom/map.hpp"
#include "image/plan.hpp"
#include "wolf/level.hpp"

namespace mw {

// Each family's map from above.
Plan plan_of(const build::Map& map);
Plan plan_of(const doom::Map& map);
Plan plan_of(const wolf::Level& level);

} // namespace mw
