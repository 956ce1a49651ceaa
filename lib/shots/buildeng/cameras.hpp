#pragma once

#include "engine/buildeng/view.hpp"
#include "shots/buildeng/moved_level.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

inline constexpr CameraColumn build_camera_columns[] = {
    {"x", {}, true}, {"y", {}, true}, {"z", {}, true}, {"ang"}, {"horiz", build::level_horiz},
    {"sectnum", -1}};

// Its sector is only the camera's hint.
build::Camera build_camera_of(const Camera& camera);

std::vector<Camera> player_starts(const build::Level& level);
std::vector<CameraCandidate> camera_candidates(const build::Level& level, int count);
std::vector<Camera> standpoints_of(const build::Level& level);
// In and beside the sectors that have moved.
std::vector<Camera> standpoints_by_movers(const MovedLevel& moved);

} // namespace mw::shots
