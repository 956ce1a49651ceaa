#pragma once

#include "image/image.hpp"
#include "image/palette.hpp"
#include "image/png.hpp"

#include <bitset>

namespace mw {

using IndexSet = std::bitset<256>;

inline const IndexSet every_index = IndexSet().set();

// How much a difference in each channel counts.
struct ChannelWeights {
    // The eye is keenest for green and dullest for blue.
    int r = 3;
    int g = 4;
    int b = 2;

    int square(int red, int green, int blue) const {
        return r * red * red + g * green * green + b * blue * blue;
    }
};

// Finds the palette entry nearest to a colour. It learns as it goes, so each thread needs its own.
class ColourMatcher {
public:
    explicit ColourMatcher(const Palette& palette, const IndexSet& usable = every_index,
                           ChannelWeights weights = {});

    const Palette& palette() const { return palette_; }
    // Of entries that are equally near, the lowest.
    std::uint8_t nearest(Rgb colour);

private:
    const Bytes& candidates_near(Rgb colour);

    Palette palette_;
    IndexSet usable_;
    ChannelWeights weights_;
    std::vector<Bytes> candidates_; // For each cell of the colour cube, once it has been asked for.
};

// A picture in a game's palette.
struct MatchedImage {
    IndexedImage image;
    Bytes opaque; // 1 or 0 for each pixel.
    std::size_t inexact_pixels = 0;
};

// A paletted pixel keeps its index if the game has the same colour there, so that repeated colours
// survive a round trip. Others take the nearest colour. Alpha under one half is a hole.
MatchedImage match_to_palette(const PngImage& png, ColourMatcher& matcher);

} // namespace mw
