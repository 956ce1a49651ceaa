#pragma once

#include "image/png.hpp"

namespace mw {

struct Comparison {
    std::size_t differing = 0; // Pixels.
    IndexedImage difference;   // In difference_palette(); empty if no pixel differs.
};

// Compares by colour, so it does not matter how `before` was saved. Both must be of one size.
Comparison compare(const PngImage& before, const IndexedImage& after, const Palette& palette);

// A difference with orange around its red, so that a single pixel shows however far it is shrunk.
IndexedImage highlighted(IndexedImage difference);
Palette highlight_palette();

// Dim greys for the pixels that agree, and red for those that do not.
const Palette& difference_palette();

} // namespace mw
