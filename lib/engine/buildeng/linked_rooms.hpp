#pragma once

#include "engine/buildeng/view.hpp"

// Blood's room over room. The far room is drawn first, and shows where the near one is left open.
namespace mw::build {

// Those behind what a frame left open, the one with the largest opening last.
std::vector<blood::Link> links_in_view(const Level& level, const ViewReport& near);

void draw_linked_rooms(raster::Frame& frame, const Scene& scene, const Camera& camera,
                       std::span<const blood::Link> links);

} // namespace mw::build
