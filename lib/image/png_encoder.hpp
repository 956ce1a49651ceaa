#pragma once

#include "image/png.hpp"

#include <png.h>

// What the still and the animated PNG writer share. Private to this library.
namespace mw {

// Owns libpng's writing state and the bytes that it produces.
class PngEncoder {
public:
    PngEncoder();
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder();

    // One of these two comes first.
    void start_paletted(int width, int height, const Palette& palette,
                        std::optional<std::uint8_t> transparent_index = {});
    void start_true_colour(int width, int height);

    void chunk(std::string_view name, ByteView contents);
    Bytes finish();

private:
    void set_header(int width, int height, int colour_type);

    png_structp png_;
    png_infop info_;
    Bytes bytes_;
};

// The contents of an image data chunk, for pictures whose rows repeat and for those whose do not.
Bytes pack_repeating_rows(const IndexedImage& image);
Bytes pack_rows(ByteView rows, std::size_t row_bytes);

} // namespace mw
