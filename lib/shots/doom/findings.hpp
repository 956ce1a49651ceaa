#pragma once

#include "engine/doom/view.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

Object doom_object(doom::MapElement culprit);

// What every shot of a level lacks.
Findings findings_of(const doom::Level& level, const Origin& origin);

// What one view revealed.
Findings findings_of(const doom::ViewReport& report, const doom::Level& level, const Origin& origin,
                     const Camera& camera, const raster::Frame& frame);

} // namespace mw::shots
