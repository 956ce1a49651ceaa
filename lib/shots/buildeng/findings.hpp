#pragma once

#include "engine/buildeng/view.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

extern const Rule tile_missing_in_view;

// What a player would see as broken in one view.
Findings findings_of(const build::ViewReport& report, const build::Level& level,
                     const Origin& origin, const Camera& camera, const raster::Frame& frame);

} // namespace mw::shots
