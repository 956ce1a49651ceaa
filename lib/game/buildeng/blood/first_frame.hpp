#pragma once

#include "game/buildeng/spawn.hpp"

namespace mw::build::blood {

inline constexpr int level_horizon = 90; // Unless the player chooses to centre it.

// The sky and its projection, which are in the map's header.
void choose_sky(BuildScenery& scenery, const MapData& header);

// Makes `map` what Blood shows as a single-player level starts on the middle skill: its start,
// heights, lights, mirrors and sprites. Returns one for each sprite.
std::vector<SpawnedSprite> start_level(Map& map, const TileSet& tiles, const Art& art);

} // namespace mw::build::blood
