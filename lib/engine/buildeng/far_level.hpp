#pragma once

#include "buildeng/sos_sets.hpp"
#include "engine/buildeng/view.hpp"

// Sector over sector: the other level of a set is drawn first, and shows through the openings that
// the near level leaves. One mechanism serves every dialect.
namespace mw::build {

// A set, and the side of the camera's level that looks into its other level.
struct FarLevel {
    const SosSet* set;
    Side through;
};

// The levels that the game would draw for this camera, given the sectors that its view entered.
std::vector<FarLevel> far_levels(const Level& level, const Camera& camera,
                                 const std::vector<bool>& entered);

void draw_far_level(raster::Frame& frame, const Scene& scene, const Camera& camera, FarLevel far);

} // namespace mw::build
