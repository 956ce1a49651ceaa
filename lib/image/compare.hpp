#pragma once

#include "image/png.hpp"

namespace mw {

// Programs widen the VGA's 6 bits in different ways, so the low two may differ.
bool same_to_six_bits(Rgb a, Rgb b);

struct Comparison {
    std::size_t differing = 0; // Pixels.
    IndexedImage difference;   // In difference_palette(); empty if no pixel differs.
};

// Compares by colour, so it does not matter how `before` was saved. Both must be of one size.
Comparison compare(const PngImage& before, const IndexedImage& after, const Palette& palette);

// Dim greys for the pixels that agree, and red for those that do not.
const Palette& difference_palette();

} // namespace mw
