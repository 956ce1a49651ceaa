#pragma once

#include "buildeng/map.hpp"
#include "game/buildeng/assets.hpp"
#include "game/buildeng/pose.hpp"

namespace mw::build {

// What drawing needs to know of a sprite, beside its own fields.
struct SpawnedSprite {
    std::optional<Views> views; // With none, it shows its tile to all sides.
    std::optional<int> shadow_z;
};

// For a game that is only known to hide some tiles: makes those invisible. Returns one for each
// sprite.
std::vector<SpawnedSprite> spawn_as_placed(Map& map, const Assets& assets);

} // namespace mw::build
