#include "doom/lump_kind.hpp"

#include "doom/picture.hpp"
#include "image/image_file.hpp"

#include <algorithm>
#include <bit>

namespace mw::doom {
namespace {

// Some editors put the first column anywhere, so only a position outside the lump rules one out.
PictureHeader patch_header(ByteView head, std::size_t size) {
    constexpr std::size_t first_position = 8;
    if (head.size() < first_position + 4)
        return {};
    ByteReader in(head);
    const PictureHeader header{PictureFormat::patch, in.i16(), in.i16()};
    const std::size_t first_column = in.at(first_position).u32();
    const bool fits = header.width > 0 && header.height > 0 &&
                      std::int64_t{header.width} * header.height <= max_picture_pixels &&
                      first_position + 4 * header.width <= size && first_column < size &&
                      first_column >= first_position + 4 * header.width;
    return fits ? header : PictureHeader();
}

PictureHeader flat_header(std::size_t size) {
    const int width = flat_width(size);
    return width == 0 ? PictureHeader()
                      : PictureHeader{PictureFormat::flat, width, static_cast<int>(size / width)};
}

} // namespace

PictureHeader picture_header(const Lump& lump) try {
    const std::size_t size = lump.size();
    const ByteView head = lump.head();
    const bool is_flat = lump.section == Section::flats;
    if (const PictureHeader flat = is_flat ? flat_header(size) : PictureHeader();
        flat && is_flat_shape(flat.width, flat.height) &&
        std::size_t(flat.width) * flat.height == size && !is_png(head))
        return flat;
    if (const PictureHeader patch = patch_header(head, size))
        return patch;
    if (auto image = read_image_header(head)) {
        if (image->width == 0)
            image = read_image_header(lump.read().bytes());
        return {image->is_readable ? PictureFormat::image : PictureFormat::undrawn, image->width,
                image->height};
    }
    return is_flat ? flat_header(size) : PictureHeader();
} catch (const Error&) {
    return {};
}

bool is_text(const Lump& lump) {
    constexpr std::size_t enough = 64;
    const std::string_view start = text_of(lump.head()).substr(0, enough);
    return !start.empty() && std::ranges::none_of(start, [](unsigned char letter) {
        return letter < '\t' || (letter > '\r' && letter < '\x1A');
    });
}

} // namespace mw::doom
