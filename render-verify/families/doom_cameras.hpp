#pragma once

#include "engine/doom/view.hpp"
#include "subject.hpp"

namespace mw::shots {

inline constexpr CameraColumn doom_camera_columns[] = {{"x"}, {"y"}, {"z"}, {"angle"}};

doom::Camera doom_camera_of(const Viewpoint& viewpoint);

// As Subject has them.
std::vector<Viewpoint> player_starts(const doom::Level& level);
std::vector<Prospect> doom_prospects(const doom::Level& level, int count);

} // namespace mw::shots
