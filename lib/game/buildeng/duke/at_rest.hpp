#pragma once

#include "buildeng/tror.hpp"
#include "game/buildeng/spawn.hpp"

namespace mw::build {

// Changes a map into what Duke3D shows a second after loading it, with nothing woken or triggered.
// What never rests stays as it was loaded, and sprites that the game removes or hides become
// invisible. Returns one for each sprite.
std::vector<SpawnedSprite> bring_duke_level_to_rest(Map& map, std::span<const Bunch> bunches,
                                                    const TileSet& tiles, const Assets& assets);

} // namespace mw::build
