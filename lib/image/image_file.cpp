#include "image/image_file.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

using namespace std::string_view_literals;

struct ImageSize {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

std::int64_t big_endian(ByteView bytes) {
    std::int64_t value = 0;
    for (const std::uint8_t byte : bytes)
        value = value << 8 | byte;
    return value;
}

template <int Position>
ImageSize big_endian_size(ByteReader in) {
    in.skip(Position);
    return {big_endian(in.take(4)), big_endian(in.take(4))};
}

template <int Position>
ImageSize short_size(ByteReader in) {
    in.skip(Position);
    return {in.u16(), in.u16()};
}

ImageSize bmp_size(ByteReader in) {
    constexpr std::uint32_t oldest_header = 12;
    in.skip(14);
    if (in.u32() == oldest_header)
        return {in.u16(), in.u16()};
    return {in.i32(), std::abs(std::int64_t{in.i32()})};
}

// Segments are 0xFF, a kind and a length. That of the frame has a precision, a height and a width.
ImageSize jpeg_size(ByteReader in) {
    in.skip(2);
    for (;;) {
        int kind = in.u8();
        while (kind == 0xFF)
            kind = in.u8();
        const std::int64_t length = big_endian(in.take(2));
        if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xC8 && kind != 0xCC) {
            in.skip(1);
            const std::int64_t height = big_endian(in.take(2));
            return {big_endian(in.take(2)), height};
        }
        in.skip(std::max<std::int64_t>(length, 2) - 2);
    }
}

ImageSize dds_size(ByteReader in) {
    in.skip(12);
    const std::int64_t height = in.u32();
    return {in.u32(), height};
}

ImageSize webp_size(ByteReader in) {
    constexpr std::uint32_t side_mask = (1 << 14) - 1;
    in.skip(12);
    if (in.accept("VP8X"))
        return {(in.at(24).u32() & 0xFFFFFF) + 1, (in.at(26).u32() >> 8) + 1};
    if (in.accept("VP8L"))
        return {(in.at(21).u32() & side_mask) + 1, (in.at(21).u32() >> 14 & side_mask) + 1};
    return {in.at(26).u16() & side_mask, in.at(28).u16() & side_mask};
}

ImageSize pcx_size(ByteReader in) {
    return {in.at(8).u16() - in.at(4).u16() + 1, in.at(10).u16() - in.at(6).u16() + 1};
}

struct ImageFormat {
    std::string_view name;
    std::string_view magic; // A ? stands for any byte.
    ImageSize (*size)(ByteReader in);
    PngImage (*read)(ByteReader in) = nullptr;
};

constexpr ImageFormat image_formats[] = {
    {"PNG", "\x89PNG\r\n\x1A\n", big_endian_size<16>, read_png},
    {"GIF", "GIF8?a", short_size<6>, read_gif},
    {"BMP", "BM??????????\0\0?\0\0\0"sv, bmp_size, read_bmp},
    {"JPEG", "\xFF\xD8\xFF", jpeg_size, read_jpeg_or_tga},
    {"DDS", "DDS |", dds_size},
    {"WebP", "RIFF????WEBP", webp_size},
    {"QOI", "qoif", big_endian_size<4>},
    {"IMGZ", "IMGZ", short_size<4>},
    {"PCX", "\x0A\x05\x01\x08\0\0\0\0"sv, pcx_size, read_pcx},
    // True colour, plain or packed, and then the same with a palette.
    {"TGA", "?\0\x02\0\0\0\0?\0\0"sv, short_size<12>, read_jpeg_or_tga},
    {"TGA", "?\0\x0A\0\0\0\0?\0\0"sv, short_size<12>, read_jpeg_or_tga},
    {"TGA", "\0\x01\x01\0\0\0\x01?\0\0\0\0"sv, short_size<12>, read_jpeg_or_tga},
    {"TGA", "\0\x01\x09\0\0\0\x01?\0\0\0\0"sv, short_size<12>, read_jpeg_or_tga},
};

const ImageFormat* format_of(ByteView start) {
    for (const ImageFormat& format : image_formats)
        if (std::ranges::equal(
                format.magic, text_of(start).substr(0, format.magic.size()),
                [](char wanted, char got) { return wanted == '?' || wanted == got; }))
            return &format;
    return nullptr;
}

// After any blanks and comments. It takes the blank that ends it too.
int read_ppm_number(ByteReader& in) {
    int letter = in.u8();
    for (bool in_comment = false; in_comment || letter < '0' || letter > '9'; letter = in.u8())
        in_comment = letter == '#' || (in_comment && letter != '\n');
    int number = 0;
    for (; letter >= '0' && letter <= '9'; letter = in.u8())
        number = std::min(number * 10 + letter - '0', max_image_side + 1);
    return number;
}

} // namespace

std::optional<ImageHeader> read_image_header(ByteView start) {
    const ImageFormat* format = format_of(start);
    if (format == nullptr)
        return std::nullopt;
    ImageHeader header{.format = format->name, .is_readable = format->read != nullptr};
    try {
        const ImageSize size = format->size(start);
        header.width = static_cast<int>(std::clamp<std::int64_t>(size.width, 0, max_image_side));
        header.height = static_cast<int>(std::clamp<std::int64_t>(size.height, 0, max_image_side));
    } catch (const Error&) {
        // The size stays unknown.
    }
    return header;
}

PngImage read_image(ByteReader in) {
    const ByteView bytes = ByteReader(in).rest();
    if (text_of(bytes).starts_with("P6"))
        return read_ppm(in);
    const ImageFormat* format = format_of(bytes);
    if (format == nullptr || format->read == nullptr)
        in.fail("not a PNG, JPEG, GIF, BMP, PCX, TGA or PPM");
    return format->read(in);
}

PngImage read_ppm(ByteReader in) {
    if (!in.accept("P6"))
        in.fail("not a binary PPM");
    const int width = read_ppm_number(in);
    PngImage image = sized_image(in, width, read_ppm_number(in));
    if (read_ppm_number(in) != 255)
        in.fail("only a PPM of 8 bits a channel can be read");
    image.colours.resize(in.checked_count(std::int64_t{width} * image.height, 3, "pixels"));
    for (Rgba& pixel : image.colours)
        in.read_into(std::tie(pixel.rgb.r, pixel.rgb.g, pixel.rgb.b));
    return image;
}

PngImage sized_image(const ByteReader& in, std::int64_t width, std::int64_t height) {
    if (std::min(width, height) <= 0 || std::max(width, height) > max_image_side ||
        width * height > max_image_pixels)
        in.fail("a picture of {}x{} is empty, or past the limit of {} pixels a side and {} in all",
                width, height, max_image_side, max_image_pixels);
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace mw
