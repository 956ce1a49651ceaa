#pragma once

#include "game/buildeng/level.hpp"
#include "subject.hpp"

namespace mw::shots {

MarkedPlan build_plan(const build::Level& level, std::span<const Viewpoint> cameras);

} // namespace mw::shots
