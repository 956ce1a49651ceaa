#pragma once

#include "image/palette.hpp"

namespace mw {

// 256 triples that some tools write as 0 to 63 and others as 0 to 255. No real palette is so dark
// that the two could be confused.
Palette read_vga_or_rgb_palette(ByteReader& in);

} // namespace mw
