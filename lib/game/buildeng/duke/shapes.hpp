#pragma once

#include "game/buildeng/duke/ground.hpp"
#include "target/buildeng/sprite_roles.hpp"

namespace mw::build {

// Gives a sprite of the map the size, alignment and height that its role asks for. One that the
// game finds no place for becomes invisible.
void shape_sprite(Sprite& sprite, const SpriteRole& role, Map& map, const Ground& ground,
                  const DukeCode& code);

} // namespace mw::build
