#pragma once

#include "base/byte_reader.hpp"
#include "image/palette.hpp"

#include <optional>

namespace mw {

// What the start of a PNG says, at a cost that does not grow with the picture.
struct PngHeader {
    int width = 0;
    int height = 0;
    // Set only if the file is laid out as write_png() and AnimatedPng lay out a frame: a full
    // palette, no other chunk before the pixels, and each row stored as its difference from the one
    // above. Paint programs store paletted rows as they are, and so do we for art.
    std::optional<Palette> frame_palette;
};

// Throws if it is not a PNG.
PngHeader read_png_header(ByteReader in);

} // namespace mw
