#include "image/png_writing.hpp"

#include <isa-l/igzip_lib.h>

#include <algorithm>

namespace mw {
namespace {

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

} // namespace

PngWriting::PngWriting()
    : png_(png_create_write_struct(
          PNG_LIBPNG_VER_STRING, nullptr,
          [](png_structp, png_const_charp cause) { fail("cannot make a PNG: {}", cause); },
          nullptr)),
      info_(png_create_info_struct(png_)) {
    const auto append = [](png_structp state, png_bytep from, std::size_t count) {
        Bytes& out = *static_cast<Bytes*>(png_get_io_ptr(state));
        out.insert(out.end(), from, from + count);
    };
    png_set_write_fn(png_, &bytes_, append, [](png_structp) {});
}

PngWriting::~PngWriting() {
    png_destroy_write_struct(&png_, &info_);
}

void PngWriting::set_header(int width, int height, int colour_type) {
    png_set_IHDR(png_, info_, width, height, 8, colour_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
}

void PngWriting::start_paletted(int width, int height, const Palette& palette,
                                std::optional<std::uint8_t> transparent_index) {
    set_header(width, height, PNG_COLOR_TYPE_PALETTE);
    std::array<png_color, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](Rgb c) {
        return png_color{c.r, c.g, c.b};
    });
    png_set_PLTE(png_, info_, colours.data(), colours.size());
    if (transparent_index) {
        Bytes alphas(*transparent_index + 1, 255);
        alphas.back() = 0;
        png_set_tRNS(png_, info_, alphas.data(), static_cast<int>(alphas.size()), nullptr);
    }
    png_write_info(png_, info_);
}

void PngWriting::start_true_colour(int width, int height) {
    set_header(width, height, PNG_COLOR_TYPE_RGBA);
    png_write_info(png_, info_);
}

void PngWriting::chunk(std::string_view name, ByteView contents) {
    png_write_chunk(png_, bytes_of(name).data(), contents.data(), contents.size());
}

Bytes PngWriting::finish() {
    chunk("IEND", {});
    return std::move(bytes_);
}

Bytes pack_repeating_rows(const IndexedImage& image) {
    return deflate(filter_up(image));
}

Bytes pack_rows(ByteView rows, std::size_t row_bytes) {
    return deflate(filter_none(rows, row_bytes));
}

} // namespace mw
