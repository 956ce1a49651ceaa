#pragma once

#include "base/vec2.hpp"
#include "buildeng/map.hpp"

namespace mw::build {

// The picture that a sprite shows to one viewer.
struct Pose {
    int picnum;
    bool flip_x;
};

// The pictures that a sprite has for the sides from which it is seen.
struct Views {
    int first_picture;
    int type; // An action's view type.
    bool turns_by_facing =
        false; // By the way that the eye faces, even if its type goes by bearing.
    bool rounds_twelfths = false;   // Seven pictures change halfway between twelve directions.
    bool turns_as_in_blood = false; // Always by bearing, and the other way round.
    int stride = 1;                 // Tiles from one picture to the next.
};

Pose turned_pose(const Sprite& sprite, const Views& views, Vec2 eye, Vec2 forward);

} // namespace mw::build
