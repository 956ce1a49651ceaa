#include "game/buildeng/stand_ins.hpp"

namespace mw::build {

PaletteFile derive_tables(const Palette& palette) {
    return {palette, fading_shades(palette, 32, {})};
}

void StandInPainter::add(TileSet& tiles, int number, TileUse use) {
    const IndexedImage image = stand_in_picture(matcher_, std::to_string(number), number * 7, use);
    const Blob pixels({}, to_columns(image));
    tiles.set(number, {image.width, image.height, {}, pixels.bytes()});
    tiles.keep(pixels);
}

StandInPainter::StandInPainter(const Palette& palette) : matcher_(opaque_matcher(palette)) {}

} // namespace mw::build
