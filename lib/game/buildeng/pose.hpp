#pragma once

#include "base/vec2.hpp"
#include "buildeng/map.hpp"

namespace mw::build {

// The picture that a sprite shows to one viewer.
struct Pose {
    int picnum;
    bool flip_x;
};

// Which of an action's pictures faces a viewer, given the action's first picture and view type.
Pose turned_pose(const Sprite& sprite, int first_picture, int view_type, Vec2 eye, Vec2 forward);

} // namespace mw::build
