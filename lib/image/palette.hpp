#pragma once

#include "base/byte_reader.hpp"

#include <array>

namespace mw {

struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;
};

// Programs widen the VGA's 6 bits in different ways, so the low two may differ.
bool same_to_six_bits(Rgb a, Rgb b);

// Always 8 bits a channel, whatever the file held.
using Palette = std::array<Rgb, 256>;

// A palette index for each palette index: a shade, a pal, a light level.
using Remap = std::array<std::uint8_t, 256>;

inline constexpr std::size_t palette_bytes = 768;

// Index n is the grey n.
const Palette& index_greys();

// 256 triples of 0 to 255, as Doom stores them.
Palette read_rgb_palette(ByteReader& in);
Bytes write_rgb_palette(const Palette& palette);

// 256 triples of 0 to 63, as the VGA took them. Writing what was read gives the same bytes.
Palette read_vga_palette(ByteReader& in);
Bytes write_vga_palette(const Palette& palette);

// 256 triples that some tools write as 0 to 63 and others as 0 to 255. No real palette is so dark
// that the two could be confused.
Palette read_vga_or_rgb_palette(ByteReader& in);

} // namespace mw
