#include "image/image_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

// BMP: "BM", a size, four spare bytes and the position of the pixels. Then a header that starts
// with its own length, and for 8 bits or fewer a palette of blue, green and red. Rows are padded to
// four bytes, and run upward unless the height is negative.
namespace mw {
namespace {

enum BmpPacking { plain_rows = 0, runs_of_bytes = 1, masked_rows = 3 };

struct BmpHeader {
    std::uint32_t length = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    int bits = 0;
    std::uint32_t packing = plain_rows;
    std::uint32_t colours = 0;

    bool is_oldest() const { return length == 12; }
    // Where the nth stored row starts in the image.
    std::size_t row_start(int n) const { return (height < 0 ? n : height - 1 - n) * width; }
};

BmpHeader read_bmp_header(ByteReader in) {
    BmpHeader header{in.u32()};
    header.width = header.is_oldest() ? in.u16() : in.i32();
    header.height = header.is_oldest() ? in.u16() : in.i32();
    in.skip(2);
    header.bits = in.u16();
    if (!header.is_oldest()) {
        header.packing = in.u32();
        in.skip(12);
        header.colours = in.u32();
    }
    const int bits = header.bits;
    const bool is_known = header.packing == plain_rows
                              ? bits == 1 || bits == 4 || bits == 8 || bits == 24 || bits == 32
                              : (header.packing == runs_of_bytes && bits == 8) ||
                                    (header.packing == masked_rows && bits == 32);
    if (!is_known)
        in.fail("a BMP of {} bits with compression {} cannot be read", bits, header.packing);
    return header;
}

// Pairs of a count and an index. A count of 0 ends the row (0) or the picture (1), moves on (2), or
// comes before that many plain indices.
void read_bmp_runs(ByteReader in, const BmpHeader& header, PngImage& image) {
    constexpr std::size_t best_ratio = 128;
    in.checked_count(std::int64_t{image.width} * image.height / best_ratio, 1, "runs of pixels");
    image.indices.resize(std::size_t(image.width) * image.height);
    std::int64_t x = 0;
    int row = 0;
    const auto put = [&](std::uint8_t index) {
        if (x < image.width)
            image.indices[header.row_start(row) + x++] = index;
    };
    while (row < image.height) {
        const int count = in.u8();
        const int value = in.u8();
        if (count > 0) {
            for (int i = 0; i < count; ++i)
                put(value);
        } else if (value <= 1) {
            x = 0;
            row = value == 0 ? row + 1 : image.height;
        } else if (value == 2) {
            x += in.u8();
            row += in.u8();
        } else {
            std::ranges::for_each(in.take(value + value % 2).first(value), put);
        }
    }
}

void read_bmp_rows(ByteReader in, const BmpHeader& header, PngImage& image) {
    const int bits = header.bits;
    const std::size_t stride = (std::size_t(image.width) * bits + 31) / 32 * 4;
    const std::size_t pixels = in.checked_count(image.height, stride, "rows") * image.width;
    if (bits <= 8)
        image.indices.resize(pixels);
    else
        image.colours.resize(pixels);
    for (int row = 0; row < image.height; ++row) {
        const ByteView stored = in.take(stride);
        const std::size_t start = header.row_start(row);
        for (std::size_t x = 0; std::cmp_less(x, image.width); ++x) {
            const std::size_t at = x * bits / 8;
            if (bits <= 8)
                image.indices[start + x] =
                    stored[at] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
            else
                image.colours[start + x] = {{stored[at + 2], stored[at + 1], stored[at]}};
        }
    }
}

} // namespace

PngImage read_bmp(ByteReader in) {
    if (!in.accept("BM"))
        in.fail("not a BMP");
    in.skip(8);
    const ByteReader pixels = in.at(in.u32());
    const BmpHeader header = read_bmp_header(in);
    PngImage image = sized_image(in, header.width, std::abs(header.height));
    in.skip(header.length);
    if (header.bits <= 8) {
        const std::uint32_t most = 1U << header.bits;
        image.palette.resize(header.colours == 0 ? most : std::min(header.colours, most));
    }
    for (Rgba& colour : image.palette) {
        in.read_into(std::tie(colour.rgb.b, colour.rgb.g, colour.rgb.r));
        in.skip(header.is_oldest() ? 0 : 1);
    }
    if (header.packing == runs_of_bytes)
        read_bmp_runs(pixels, header, image);
    else
        read_bmp_rows(pixels, header, image);
    return image;
}

} // namespace mw
