#include "image/png_inflate.hpp"

#include <isa-l/igzip_lib.h>
#include <png.h>

#include <algorithm>

namespace mw {
namespace {

// The contents of the IDAT chunks, if they are sound and only IEND follows them.
std::optional<Bytes> image_data(ByteView chunks) {
    constexpr std::size_t field = 4; // A chunk is a length, a type, its contents and a CRC.
    Bytes data;
    while (chunks.size() >= 3 * field) {
        const std::size_t length = png_get_uint_32(chunks.data());
        const std::string_view type = text_of(chunks.subspan(field, field));
        if (length > chunks.size() - 3 * field ||
            crc32(chunks.subspan(field, field + length)) !=
                png_get_uint_32(chunks.data() + 2 * field + length))
            break;
        if (type == "IEND")
            return data;
        if (type != "IDAT")
            break;
        const ByteView contents = chunks.subspan(2 * field, length);
        data.insert(data.end(), contents.begin(), contents.end());
        chunks = chunks.subspan(3 * field + length);
    }
    return std::nullopt;
}

bool inflate_exactly(Bytes& packed, Bytes& plain) {
    thread_local inflate_state state;
    isal_inflate_init(&state);
    state.crc_flag = ISAL_ZLIB;
    state.next_in = packed.data();
    state.avail_in = packed.size();
    state.next_out = plain.data();
    state.avail_out = plain.size();
    return isal_inflate_stateless(&state) == ISAL_DECOMP_OK && state.avail_out == 0;
}

} // namespace

bool inflate_indices(ByteView chunks, PngImage& image) {
    const std::size_t width = image.width;
    std::optional<Bytes> packed = image_data(chunks);
    Bytes filtered((width + 1) * image.height);
    if (!packed || !inflate_exactly(*packed, filtered))
        return false;

    // Encoders leave indices unfiltered, but for the Up of write_png.
    for (int y = 0; y < image.height; ++y) {
        const std::uint8_t filter = filtered[y * (width + 1)];
        const std::uint8_t* from = &filtered[y * (width + 1) + 1];
        std::uint8_t* row = &image.indices[y * width];
        if (filter == PNG_FILTER_VALUE_UP && y > 0)
            std::transform(from, from + width, row - width, row, std::plus<>());
        else if (filter == PNG_FILTER_VALUE_UP || filter == PNG_FILTER_VALUE_NONE)
            std::copy_n(from, width, row);
        else
            return false;
    }
    return true;
}

} // namespace mw
