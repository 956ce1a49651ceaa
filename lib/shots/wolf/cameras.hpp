#pragma once

#include "engine/wolf/view.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

inline constexpr CameraColumn wolf_camera_columns[] = {{"x"}, {"y"}, {"angle", 0}};

wolf::Camera wolf_camera_of(const Camera& camera);

// As MapRenderer has them.
std::vector<Camera> player_starts(const wolf::Level& level);
std::vector<CameraCandidate> camera_candidates(const wolf::Level& level, int count);
std::vector<Camera> standpoints_of(const wolf::Level& level);

} // namespace mw::shots
