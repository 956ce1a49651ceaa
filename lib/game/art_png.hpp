#pragma once

#include "base/finding.hpp"
#include "image/colour_match.hpp"

// PNGs as the source of a game's art: Build's tiles and Wolfenstein's walls.
namespace mw {

extern const Rule colours_approximated;
extern const Rule palette_unknown;

struct PalettedArt {
    int width = 0;
    int height = 0;
    Bytes columns;
    std::size_t inexact_pixels = 0;
};

// Reads PNGs into the game's palette, with index 255 for what is see-through. One in index_greys(),
// which stand in for an unknown palette, always keeps its indices. Each thread needs its own.
class ArtPngReader {
public:
    explicit ArtPngReader(const std::optional<Palette>& palette);

    // Nothing if its colours must be matched and there is no palette.
    std::optional<PalettedArt> read(const Blob& file);

private:
    std::optional<ColourMatcher> matcher_;
};

// 12 for "0012.png", "tile12.png" and "12-brick2.png": the first number in the name.
std::optional<int> tile_number_in(std::string_view path);

} // namespace mw
