#pragma once

#include "buildeng/map.hpp"
#include "game/buildeng/tile_set.hpp"

namespace mw::build {

// The tiles of the walls that have Wall::rotate, with all their frames, each a quarter turned.
TileSet turn_wall_tiles(const Map& map, const TileSet& tiles);

} // namespace mw::build
