#include "image/png.hpp"

#include <isa-l/igzip_lib.h>
#include <png.h>

#include <algorithm>

namespace mw {
namespace {

// Owns libpng's writing state and the bytes that it produces.
struct PngWriting {
    PngWriting() {
        png = png_create_write_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp, png_const_charp cause) { fail("cannot make a PNG: {}", cause); },
            nullptr);
        info = png_create_info_struct(png);
        const auto append = [](png_structp state, png_bytep from, std::size_t count) {
            Bytes& out = *static_cast<Bytes*>(png_get_io_ptr(state));
            out.insert(out.end(), from, from + count);
        };
        png_set_write_fn(png, &bytes, append, [](png_structp) {});
    }
    PngWriting(const PngWriting&) = delete;
    PngWriting& operator=(const PngWriting&) = delete;
    ~PngWriting() { png_destroy_write_struct(&png, &info); }

    void chunk(std::string_view name, ByteView contents) const {
        png_write_chunk(png, bytes_of(name).data(), contents.data(), contents.size());
    }

    png_structp png;
    png_infop info;
    Bytes bytes;
};

// PNG's Up filter turns a stretched wall, whose rows repeat, into runs of zero.
Bytes filter_up(const IndexedImage& image) {
    const std::size_t width = image.width;
    Bytes filtered((width + 1) * image.height);
    const Bytes zeros(width);
    const std::uint8_t* above = zeros.data();
    for (int y = 0; y < image.height; ++y) {
        const std::uint8_t* row = &image.pixels[y * width];
        std::uint8_t* out = &filtered[y * (width + 1)];
        out[0] = PNG_FILTER_VALUE_UP;
        std::transform(row, row + width, above, out + 1, std::minus<>());
        above = row;
    }
    return filtered;
}

Bytes filter_none(ByteView rows, std::size_t row_bytes) {
    Bytes filtered;
    filtered.reserve(rows.size() + rows.size() / row_bytes);
    for (; !rows.empty(); rows = rows.subspan(row_bytes)) {
        filtered.push_back(PNG_FILTER_VALUE_NONE);
        filtered.insert(filtered.end(), rows.begin(), rows.begin() + row_bytes);
    }
    return filtered;
}

// ISA-L is some twenty times as fast as the zlib behind libpng, so it fills the image data chunk.
Bytes deflate(Bytes plain) {
    constexpr std::size_t room_for_headers = 1024;
    Bytes packed(plain.size() + plain.size() / 1024 + room_for_headers);
    thread_local Bytes scratch(ISAL_DEF_LVL1_DEFAULT);
    thread_local isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.gzip_flag = IGZIP_ZLIB;
    stream.end_of_stream = 1;
    stream.level = 1;
    stream.level_buf = scratch.data();
    stream.level_buf_size = scratch.size();
    stream.next_in = plain.data();
    stream.avail_in = plain.size();
    stream.next_out = packed.data();
    stream.avail_out = packed.size();
    if (isal_deflate_stateless(&stream) != COMP_OK)
        fail("cannot make a PNG: compression failed");
    packed.resize(stream.total_out);
    return packed;
}

// Writes the header that has been set up, and all that follows it.
Bytes finish_png(PngWriting& out, std::optional<GrabOffset> offset, Bytes filtered) {
    png_write_info(out.png, out.info);
    if (offset) {
        std::array<std::uint8_t, 8> grab{};
        png_save_int_32(grab.data(), offset->x);
        png_save_int_32(grab.data() + 4, offset->y);
        out.chunk("grAb", grab);
    }
    out.chunk("IDAT", deflate(std::move(filtered)));
    out.chunk("IEND", {});
    return std::move(out.bytes);
}

} // namespace

Bytes write_png(const IndexedImage& image, const Palette& palette, const PngExtras& extras) {
    PngWriting out;
    png_set_IHDR(out.png, out.info, image.width, image.height, 8, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    std::array<png_color, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](Rgb c) {
        return png_color{c.r, c.g, c.b};
    });
    png_set_PLTE(out.png, out.info, colours.data(), colours.size());
    if (extras.transparent_index) {
        Bytes alphas(*extras.transparent_index + 1, 255);
        alphas.back() = 0;
        png_set_tRNS(out.png, out.info, alphas.data(), static_cast<int>(alphas.size()), nullptr);
    }
    return finish_png(out, extras.grab,
                      extras.rows_repeat ? filter_up(image)
                                         : filter_none(image.pixels, image.width));
}

Bytes write_png(std::span<const Rgba> colours, int width, std::optional<GrabOffset> grab) {
    PngWriting out;
    png_set_IHDR(out.png, out.info, width, colours.size() / width, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    const ByteView rows(reinterpret_cast<const std::uint8_t*>(colours.data()),
                        colours.size_bytes());
    return finish_png(out, grab, filter_none(rows, width * sizeof(Rgba)));
}

} // namespace mw
