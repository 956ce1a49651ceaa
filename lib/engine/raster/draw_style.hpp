#pragma once

#include "image/palette.hpp"

namespace mw::raster {

enum class BlendMode { solid, masked, blended, blended_in_reverse };

// How texels become pixels.
struct DrawStyle {
    const Remap* shade;
    BlendMode mix;
    std::uint8_t hole;  // Unless solid, texels that shade to this are left out.
    const Remap* blend; // 256 rows, as [old][new].
};

// A shade table in which one texel is a hole. The other 255 cannot reach all 256 indices, so the
// hole can shade to one that they leave free. A masked surface is then drawn like a solid one.
struct MaskedShade {
    MaskedShade(const Remap& solid, std::uint8_t hole_texel);

    Remap shade;
    std::uint8_t hole;
};

} // namespace mw::raster
