#pragma once

#include "engine/buildeng/view.hpp"
#include "subject.hpp"

namespace mw::shots {

// What a player would see as broken in one view.
Findings findings_of(const build::ViewReport& sight, const build::Level& level,
                     const Origin& origin, const Viewpoint& viewpoint, const raster::Frame& frame);

} // namespace mw::shots
