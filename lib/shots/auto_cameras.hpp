#pragma once

#include "shots/renderer.hpp"

namespace mw::shots {

// Adds views to `cameras` until there are `count`: ones with depth and detail, far from each other.
void add_auto_cameras(std::vector<Camera>& cameras, int count, const MapRenderer& renderer);

} // namespace mw::shots
