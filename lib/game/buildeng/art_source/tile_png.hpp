#pragma once

#include "buildeng/art.hpp"
#include "game/art_png.hpp"

// A tile as a picture. ArtPngReader goes the other way.
namespace mw::build {

IndexedImage image_of(const Tile& tile);
Bytes write_tile_png(const Tile& tile, const Palette& palette);

} // namespace mw::build
