#include "image/raw_palette.hpp"

#include <algorithm>

namespace mw {

Palette read_vga_or_rgb_palette(ByteReader& in) {
    constexpr std::uint8_t vga_white = 63;
    const bool is_vga = std::ranges::max(ByteReader(in).take(palette_bytes)) <= vga_white;
    return is_vga ? read_vga_palette(in) : read_rgb_palette(in);
}

} // namespace mw
