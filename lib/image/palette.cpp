#include "image/palette.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw {

bool same_to_six_bits(Rgb a, Rgb b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 3;
}

const Palette& index_greys() {
    static const Palette greys = [] {
        Palette palette;
        std::uint8_t level = 0;
        for (Rgb& colour : palette) {
            colour = {level, level, level};
            ++level;
        }
        return palette;
    }();
    return greys;
}

Palette read_rgb_palette(ByteReader& in) {
    Palette palette;
    for (Rgb& colour : palette)
        in.read_into(std::tie(colour.r, colour.g, colour.b));
    return palette;
}

Bytes write_rgb_palette(const Palette& palette) {
    Bytes bytes;
    bytes.reserve(palette_bytes);
    for (const Rgb& colour : palette)
        for (const std::uint8_t channel : {colour.r, colour.g, colour.b})
            bytes.push_back(channel);
    return bytes;
}

Palette read_vga_palette(ByteReader& in) {
    Palette palette = read_rgb_palette(in);
    for (Rgb& colour : palette)
        for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b})
            *channel = *channel << 2 | (*channel >> 4 & 3); // So that 63 is fully white.
    return palette;
}

Bytes write_vga_palette(const Palette& palette) {
    Bytes bytes = write_rgb_palette(palette);
    for (std::uint8_t& channel : bytes)
        channel >>= 2;
    return bytes;
}

Palette read_vga_or_rgb_palette(ByteReader& in) {
    constexpr std::uint8_t vga_white = 63;
    const bool is_vga = std::ranges::max(ByteReader(in).take(palette_bytes)) <= vga_white;
    return is_vga ? read_vga_palette(in) : read_rgb_palette(in);
}

} // namespace mw
