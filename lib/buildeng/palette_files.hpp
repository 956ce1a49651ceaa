#pragma once

#include "image/palette.hpp"

namespace mw::build {

// PALETTE.DAT: a VGA palette, a 16-bit count of shades, a row of 256 for each, then the 256 by 256
// blend table. The 41,600-byte form of the Duke3D beta has no count and half of the table.
struct PaletteFile {
    Palette palette;
    std::vector<Remap> shades; // From bright to dark.
    std::vector<Remap> blend;  // blend[old][new] is the usual mix, blend[new][old] the reversed.
    Bytes trailer;             // EDuke32's further blend tables.

    bool operator==(const PaletteFile&) const = default;
};

PaletteFile read_palette_file(ByteReader in);

// LOOKUP.DAT: a count, then for each pal its number and a remap, then VGA palettes for under water,
// night vision and three screens.
struct LookupFile {
    struct Pal {
        std::uint8_t number = 0;
        Remap remap{};

        bool operator==(const Pal&) const = default;
    };

    std::vector<Pal> pals;
    std::vector<Palette> palettes;

    bool operator==(const LookupFile&) const = default;
};

LookupFile read_lookup_file(ByteReader in);

} // namespace mw::build
