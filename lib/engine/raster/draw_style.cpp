#include "engine/raster/draw_style.hpp"

#include <algorithm>

namespace mw::raster {

MaskedShade::MaskedShade(const Remap& solid, std::uint8_t hole_texel) : shade(solid) {
    std::array<bool, 256> reached{};
    for (int texel = 0; texel < 256; ++texel)
        if (texel != hole_texel)
            reached[solid[texel]] = true;
    hole = shade[hole_texel] = std::ranges::find(reached, false) - reached.begin();
}

} // namespace mw::raster
