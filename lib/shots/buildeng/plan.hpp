#pragma once

#include "game/buildeng/level.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

MarkedPlan build_plan(const build::Level& level, std::span<const Camera> cameras);

} // namespace mw::shots
