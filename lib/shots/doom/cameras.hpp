#pragma once

#include "engine/doom/view.hpp"
#include "shots/doom/places.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

inline constexpr CameraColumn doom_camera_columns[] = {{"x"}, {"y"}, {"z"}, {"angle"}};

doom::Camera doom_camera_of(const Camera& camera);

// As MapRenderer has them.
std::vector<Camera> player_starts(const doom::Level& level);
std::vector<CameraCandidate> camera_candidates(const Places& places, int count);
std::vector<Camera> standpoints_of(const Places& places);

} // namespace mw::shots
