#pragma once

#include "buildeng/art.hpp"
#include "image/colour_match.hpp"

// Between a tile and its PNG.
namespace mw::build {

IndexedImage image_of(const Tile& tile);
Bytes write_tile_png(const Tile& tile, const Palette& palette);

struct PaintedTile {
    int width = 0;
    int height = 0;
    Bytes columns;
    std::size_t inexact_pixels = 0;
};

// Reads PNGs into the game's palette. One in index_greys(), which stand in for an unknown palette,
// always keeps its indices. Each thread needs its own.
class TilePainter {
public:
    explicit TilePainter(const std::optional<Palette>& palette);

    // Nothing if its colours must be matched and there is no palette.
    std::optional<PaintedTile> read(const Blob& file);

private:
    std::optional<ColourMatcher> matcher_;
};

// 12 for "0012.png", "tile12.png" and "12-brick2.png": the first number in the name.
std::optional<int> tile_number_in(std::string_view path);

} // namespace mw::build
