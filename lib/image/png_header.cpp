#include "image/png_header.hpp"

#include "image/png.hpp"

#include <isa-l/igzip_lib.h>
#include <png.h>

#include <algorithm>
#include <memory>

namespace mw {
namespace {

struct PngChunk {
    std::string_view name;
    ByteView contents;
};

// Takes the first chunk off `rest`, or as much of it as is there.
PngChunk take_png_chunk(ByteView& rest) {
    const auto take = [&](std::size_t count) {
        const ByteView taken = rest.first(std::min(count, rest.size()));
        rest = rest.subspan(taken.size());
        return taken;
    };
    const ByteView start = take(8);
    if (start.size() < 8)
        return {};
    const PngChunk chunk{text_of(start.subspan(4)), take(png_get_uint_32(start.data()))};
    take(4); // Its CRC.
    return chunk;
}

// True too if the data ends before it can tell.
bool second_row_is_a_difference(ByteView packed, int width) {
    Bytes rows(width + 2);
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = ISAL_ZLIB;
    state->next_in = const_cast<std::uint8_t*>(packed.data());
    state->avail_in = packed.size();
    state->next_out = rows.data();
    state->avail_out = rows.size();
    isal_inflate(state.get());
    return state->avail_out > 0 || rows.back() == PNG_FILTER_VALUE_UP;
}

} // namespace

PngHeader read_png_header(ByteReader in) {
    constexpr std::size_t signature_size = 8;
    constexpr std::size_t header_size = 13;
    ByteView rest = ByteReader(in).rest();
    if (!is_png(rest))
        in.fail("not a PNG: it lacks the PNG signature");
    rest = rest.subspan(signature_size);
    const PngChunk first = take_png_chunk(rest);
    if (first.name != "IHDR" || first.contents.size() != header_size)
        in.fail("damaged PNG: it has no header");
    const auto side = [&](int offset) {
        return static_cast<int>(
            std::min<png_uint_32>(png_get_uint_32(&first.contents[offset]), max_image_side));
    };
    PngHeader header{side(0), side(4)};

    Palette palette;
    const PngChunk colours = take_png_chunk(rest);
    PngChunk pixels = take_png_chunk(rest);
    while (pixels.name == "acTL" || pixels.name == "fcTL")
        pixels = take_png_chunk(rest);
    if (first.contents[9] != PNG_COLOR_TYPE_PALETTE || colours.name != "PLTE" ||
        colours.contents.size() != 3 * palette.size() || pixels.name != "IDAT" ||
        !second_row_is_a_difference(pixels.contents, header.width))
        return header;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const ByteView rgb = colours.contents.subspan(3 * index);
        palette[index] = {rgb[0], rgb[1], rgb[2]};
    }
    header.frame_palette = palette;
    return header;
}

} // namespace mw
