#include "image/image_file.hpp"

#include <algorithm>

// PCX of 8 bits a plane: a header of 128 bytes, with the picture's corners at 4, the number of
// planes at 65 and the length of a plane's row at 66. Each row has its planes in turn, packed in
// runs: a byte from 0xC0 up counts the copies of the next. With one plane, the palette ends the
// file.
namespace mw {
namespace {

Bytes unpack_pcx_runs(ByteReader in, std::size_t size) {
    constexpr int first_count = 0xC0;
    Bytes bytes;
    while (bytes.size() < size) {
        const std::uint8_t code = in.u8();
        if (code < first_count)
            bytes.push_back(code);
        else
            bytes.insert(bytes.end(), code - first_count, in.u8());
    }
    return bytes;
}

} // namespace

PngImage read_pcx(ByteReader in) {
    constexpr std::size_t header_size = 128;
    constexpr std::size_t colours = 256;
    PngImage image =
        sized_image(in, in.at(8).u16() - in.at(4).u16() + 1, in.at(10).u16() - in.at(6).u16() + 1);
    const std::size_t width = image.width;
    const std::size_t planes = in.at(65).u8();
    const std::size_t stride = in.at(66).u16();
    if ((planes != 1 && planes != 3) || stride < width || stride > width + 8)
        in.fail("only a PCX of 8 or 24 bits a pixel can be read");
    const Bytes rows = unpack_pcx_runs(in.at(header_size), planes * stride * image.height);
    for (std::size_t row = 0; row < planes * stride * image.height; row += planes * stride)
        for (std::size_t at = row; at < row + width; ++at)
            if (planes == 1)
                image.indices.push_back(rows[at]);
            else
                image.colours.push_back({{rows[at], rows[at + stride], rows[at + 2 * stride]}});
    if (planes == 1) {
        in = in.at(std::max(in.size(), header_size + 3 * colours) - 3 * colours);
        image.palette.resize(colours);
        for (Rgba& colour : image.palette)
            in.read_into(std::tie(colour.rgb.r, colour.rgb.g, colour.rgb.b));
    }
    return image;
}

} // namespace mw
