#include "game/buildeng/art_source/tile_png.hpp"

namespace mw::build {

IndexedImage image_of(const Tile& tile) {
    return from_columns(tile.pixels, tile.width, tile.height);
}

Bytes write_tile_png(const Tile& tile, const Palette& palette) {
    return write_png(image_of(tile), palette, {.transparent_index = hole_index});
}

} // namespace mw::build
