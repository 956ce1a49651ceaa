#pragma once

#include "base/bytes.hpp"

namespace mw {

// The largest picture that is read or drawn: four times the pixels of an 8K frame.
inline constexpr int max_image_side = 32767;
inline constexpr std::int64_t max_image_pixels = std::int64_t{1} << 27;

// Palette indices row by row, as PNG has them.
struct IndexedImage {
    int width = 0;
    int height = 0;
    Bytes pixels;

    IndexedImage() = default;
    // Throws past the limits above.
    IndexedImage(int columns, int rows, std::uint8_t fill = 0);

    std::uint8_t& at(int x, int y) { return pixels[std::size_t(y) * width + x]; }
    std::uint8_t at(int x, int y) const { return pixels[std::size_t(y) * width + x]; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    bool operator==(const IndexedImage&) const = default;
};

// Between rows and the column-major layout of tiles, patches and textures.
IndexedImage from_columns(ByteView columns, int width, int height);
Bytes to_columns(const IndexedImage& image);

// Nearest-neighbour scaling, which keeps palette indices meaningful.
IndexedImage scaled(const IndexedImage& image, int width, int height);

} // namespace mw
