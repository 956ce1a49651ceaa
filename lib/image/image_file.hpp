#pragma once

#include "image/png.hpp"

// Picture files of any common format, told apart by their contents.
namespace mw {

struct ImageHeader {
    std::string_view format; // "PNG", "JPEG".
    int width = 0;           // 0 if the size lies past the bytes that were given.
    int height = 0;
    bool is_readable = false; // By read_image().
};

// Nothing if the bytes start like no picture file. 64 of them are enough for all but a JPEG's size.
std::optional<ImageHeader> read_image_header(ByteView start);

// A PNG, JPEG, GIF, BMP, PCX, TGA or PPM. Throws if it is anything else, or damaged.
PngImage read_image(ByteReader in);

// These are read_image()'s. Of a GIF, only the first frame is read.
PngImage read_gif(ByteReader in);
PngImage read_bmp(ByteReader in);
PngImage read_ppm(ByteReader in);
PngImage read_pcx(ByteReader in);
PngImage read_jpeg_or_tga(ByteReader in);

// An image of that size with no pixels yet. Throws, naming the file, if it is empty or past the
// limits.
PngImage sized_image(const ByteReader& in, std::int64_t width, std::int64_t height);

} // namespace mw
