#pragma once

#include "buildeng/palette_files.hpp"
#include "image/colour_match.hpp"

#include <map>

namespace mw::build {

Remap shifted_by(int shift);
// Throws if there are fewer.
std::vector<Remap> read_rows(ByteReader& in, std::size_t count);

struct Pal {
    Remap remap = shifted_by(0);
    std::optional<Rgb> fog;    // What it fades to, in place of the palette's own shades.
    bool tints_sprites = true; // When it is their floor's.
    std::vector<Remap> shades; // If it has rows of its own, those are used as they are.
};

// All that turns a texel into a colour on the screen.
struct ColourTables {
    PaletteFile base; // With pal 0 and blend table 0.
    std::map<int, Pal> pals;
    std::map<int, std::vector<Remap>> blends; // From 1.

    // From bright to dark. A pal that is not defined is pal 0.
    std::vector<Remap> shades_of(int pal) const;
    // Finds the nearest colour as the engine does.
    ColourMatcher matcher() const;

    // Those that EDuke32's tools append to PALETTE.DAT.
    void add_stored_blends();
    // White, red, green and blue, in the first four free numbers.
    void add_fog_pals();
    // Makes index 255 blend as the darkest colour does.
    void blend_holes_as_black();
};

} // namespace mw::build
