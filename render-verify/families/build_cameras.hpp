#pragma once

#include "engine/buildeng/view.hpp"
#include "subject.hpp"

namespace mw::shots {

inline constexpr CameraColumn build_camera_columns[] = {
    {"x", {}, true}, {"y", {}, true}, {"z", {}, true}, {"ang"}, {"horiz", build::level_horiz},
    {"sectnum", -1}};

// Its sector is only the viewpoint's hint.
build::Camera camera_of(const Viewpoint& viewpoint);

std::vector<Viewpoint> player_starts(const build::Level& level);
std::vector<Prospect> build_prospects(const build::Level& level, int count);

} // namespace mw::shots
