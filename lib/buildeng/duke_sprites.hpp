#pragma once

#include "buildeng/map.hpp"
#include "target/buildeng/duke_code.hpp"

// Which sprites Duke3D gives their tile's behaviour.
namespace mw::build {

inline constexpr int prop_shade = 127;

// An aligned sprite with a hitag or with that shade is left as the editor shows it.
bool is_left_as_prop(const Sprite& sprite);

// Whether this port makes the sprite face the viewer first, so that it is no prop after all.
bool is_stood_up(const Sprite& sprite, const DukeCode& code);

} // namespace mw::build
