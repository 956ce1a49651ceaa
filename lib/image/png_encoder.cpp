#include "image/png_encoder.hpp"

#include "image/zlib_writer.hpp"

#include <algorithm>

namespace mw {
namespace {

// The contents of an image data chunk. `filter_row(y, out)` writes a filter's number and then the
// row. Rows are compressed a few at a time, while they are still in the cache.
template <typename FilterRow>
Bytes deflate_rows(std::size_t rows, std::size_t row_bytes, FilterRow filter_row) {
    constexpr std::size_t band_bytes = 256 << 10;
    const std::size_t band_rows = band_bytes / (row_bytes + 1) + 1;
    thread_local Bytes band;
    ZlibWriter out;
    for (std::size_t y = 0; y < rows;) {
        const std::size_t size = std::min(band_rows, rows - y) * (row_bytes + 1);
        band.resize(std::max(band.size(), size));
        for (std::size_t at = 0; at < size; at += row_bytes + 1)
            filter_row(y++, &band[at]);
        out.add(std::span(band).first(size), y == rows);
    }
    return out.finish();
}

void filter_none(ByteView row, std::uint8_t* out) {
    out[0] = PNG_FILTER_VALUE_NONE;
    std::ranges::copy(row, out + 1);
}

} // namespace

PngEncoder::PngEncoder()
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

PngEncoder::~PngEncoder() {
    png_destroy_write_struct(&png_, &info_);
}

void PngEncoder::set_header(int width, int height, int colour_type) {
    png_set_IHDR(png_, info_, width, height, 8, colour_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
}

void PngEncoder::start_paletted(int width, int height, const Palette& palette,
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

void PngEncoder::start_true_colour(int width, int height) {
    set_header(width, height, PNG_COLOR_TYPE_RGBA);
    png_write_info(png_, info_);
}

void PngEncoder::chunk(std::string_view name, ByteView contents) {
    png_write_chunk(png_, bytes_of(name).data(), contents.data(), contents.size());
}

Bytes PngEncoder::finish() {
    chunk("IEND", {});
    return std::move(bytes_);
}

// PNG's Up filter turns a stretched wall, whose rows repeat, into runs of zero.
Bytes pack_repeating_rows(const IndexedImage& image) {
    const std::size_t width = image.width;
    return deflate_rows(image.height, width, [&](std::size_t y, std::uint8_t* out) {
        const std::uint8_t* row = &image.pixels[y * width];
        if (y == 0)
            return filter_none({row, width}, out);
        out[0] = PNG_FILTER_VALUE_UP;
        std::transform(row, row + width, row - width, out + 1, std::minus<>());
    });
}

Bytes pack_rows(ByteView rows, std::size_t row_bytes) {
    return deflate_rows(rows.size() / row_bytes, row_bytes, [&](std::size_t y, std::uint8_t* out) {
        filter_none(rows.subspan(y * row_bytes, row_bytes), out);
    });
}

} // namespace mw
