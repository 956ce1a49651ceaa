#pragma once

#include "doom/picture.hpp"

// Pictures as PNGs that keep every index, hole and offset.
//
// Holes take a palette index that the picture does not use. If it uses all 256, the PNG is true
// colour, and since a palette repeats colours, an alpha of 255 - n means a colour's nth repeat.
namespace mw::doom {

Bytes png_of(const Picture& picture, const Palette& palette);

// The PNG's pixels in the matcher's palette.
MatchedImage match_art(PngImage png, ColourMatcher& matcher);

} // namespace mw::doom
