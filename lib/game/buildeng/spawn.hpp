#pragma once

#include "buildeng/map.hpp"
#include "game/buildeng/assets.hpp"

namespace mw::build {

// Gives a map's sprite the size, shade and pal that the game shows it with. Returns whether the
// game shows it at all.
bool spawn(Sprite& sprite, const Sector& sector, const Assets& assets);

} // namespace mw::build
