#pragma once

#include "base/number_range.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

// One camera over a run of the game's animation counter.
struct AnimatedShot {
    Bytes png;
    IndexedImage first_frame;
};

// Nothing, and a finding, if there is nothing to draw from there.
std::optional<AnimatedShot> shoot_animation(const MapRenderer& renderer, const Camera& camera,
                                            NumberRange counts, raster::Frame& frame,
                                            Findings& findings);

} // namespace mw::shots
