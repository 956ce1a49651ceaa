#include "image/png.hpp"

#include "image/png_inflate.hpp"

#include <png.h>

#include <algorithm>

namespace mw {
namespace {

// Owns libpng's reading state, and turns its failures into the Error of the bytes being read.
struct PngDecoder {
    explicit PngDecoder(ByteReader& in) {
        const auto on_error = [](png_structp state, png_const_charp cause) {
            static_cast<ByteReader*>(png_get_error_ptr(state))->fail("damaged PNG: {}", cause);
        };
        png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &in, on_error,
                                     [](png_structp, png_const_charp) {});
        info = png_create_info_struct(png);
        png_set_read_fn(png, &in, [](png_structp state, png_bytep into, std::size_t count) {
            static_cast<ByteReader*>(png_get_io_ptr(state))->take_into({into, count});
        });
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png, &info, nullptr); }

    png_structp png;
    png_infop info;
};

std::vector<Rgba> palette_of(const PngDecoder& decoder) {
    png_colorp colours = nullptr;
    int count = 0;
    png_get_PLTE(decoder.png, decoder.info, &colours, &count);
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_get_tRNS(decoder.png, decoder.info, &alphas, &alpha_count, nullptr);

    std::vector<Rgba> palette(count);
    for (int i = 0; i < count; ++i)
        palette[i] = {{colours[i].red, colours[i].green, colours[i].blue},
                      i < alpha_count ? alphas[i] : std::uint8_t{255}};
    return palette;
}

std::optional<GrabOffset> grab_of(const PngDecoder& decoder) {
    png_unknown_chunkp chunks = nullptr;
    const int count = png_get_unknown_chunks(decoder.png, decoder.info, &chunks);
    for (const png_unknown_chunk& chunk : std::span(chunks, count))
        if (chunk.size == 8)
            return GrabOffset{static_cast<std::int32_t>(png_get_uint_32(chunk.data)),
                              static_cast<std::int32_t>(png_get_uint_32(chunk.data + 4))};
    return std::nullopt;
}

} // namespace

Rgba PngImage::colour_at(std::size_t pixel) const {
    if (!is_paletted())
        return colours[pixel];
    return indices[pixel] < palette.size() ? palette[indices[pixel]] : Rgba{};
}

bool is_png(ByteView start) {
    return start.size() >= 8 && png_sig_cmp(start.data(), 0, 8) == 0;
}

PngImage read_png(ByteReader in) {
    if (!is_png(ByteReader(in).rest()))
        in.fail("not a PNG: it lacks the PNG signature");
    const PngDecoder decoder(in);
    png_structp png = decoder.png;
    // libpng would allocate whatever a text or profile chunk claims, so all but tRNS are skipped.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, bytes_of("grAb").data(), 1);
    png_read_info(png, decoder.info);

    PngImage image;
    image.width = static_cast<int>(png_get_image_width(png, decoder.info));
    image.height = static_cast<int>(png_get_image_height(png, decoder.info));
    const std::int64_t pixels = std::int64_t{image.width} * image.height;
    if (std::max(image.width, image.height) > max_image_side || pixels > max_image_pixels)
        in.fail("a picture of {}x{} is past the limit of {} pixels a side and {} in all",
                image.width, image.height, max_image_side, max_image_pixels);

    constexpr std::size_t best_deflate_ratio = 1032;
    if (png_get_rowbytes(png, decoder.info) * image.height / best_deflate_ratio > in.remaining())
        in.fail("cut off: it is too short to hold a picture of {}x{}", image.width, image.height);

    std::uint8_t* first_row = nullptr;
    if (png_get_color_type(png, decoder.info) == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        image.palette = palette_of(decoder);
        image.indices.resize(pixels);
        first_row = image.indices.data();
        // libpng has read as far as the length and type of the first IDAT.
        constexpr std::size_t chunk_header = 8;
        if (png_get_bit_depth(png, decoder.info) == 8 &&
            png_get_interlace_type(png, decoder.info) == PNG_INTERLACE_NONE &&
            inflate_indices(in.at(in.position() - chunk_header).rest(), image)) {
            image.grab = grab_of(decoder);
            return image;
        }
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        image.colours.resize(pixels);
        first_row = reinterpret_cast<std::uint8_t*>(image.colours.data());
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, decoder.info);
    const std::size_t row_bytes = png_get_rowbytes(png, decoder.info);
    for (int pass = 0; pass < passes; ++pass)
        for (int y = 0; y < image.height; ++y)
            png_read_row(png, first_row + y * row_bytes, nullptr);
    png_read_end(png, decoder.info);
    image.grab = grab_of(decoder);
    return image;
}

} // namespace mw
