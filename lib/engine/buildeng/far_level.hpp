#pragma once

#include "buildeng/sos_views.hpp"
#include "engine/buildeng/view.hpp"

// Sector over sector: the other level of a set is drawn first, and shows through the openings that
// the near level leaves. One mechanism serves every dialect.
namespace mw::build {

// The views that the game would draw behind a frame that gave `near`.
std::vector<SosView> far_levels(const Level& level, const Camera& camera, const ViewReport& near);

// Each over the last.
void draw_far_levels(raster::Frame& frame, const Scene& scene, const Camera& camera,
                     std::span<const SosView> views);

} // namespace mw::build
