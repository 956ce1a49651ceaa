#include "image/image.hpp"

#include "image/transpose.hpp"

namespace mw {

IndexedImage::IndexedImage(int columns, int rows, std::uint8_t fill)
    : width(columns), height(rows) {
    if (width < 0 || height < 0 || width > max_image_side || height > max_image_side ||
        std::int64_t{width} * height > max_image_pixels)
        fail("a picture of {}x{} is past the limit of {} pixels a side and {} in all", width,
             height, max_image_side, max_image_pixels);
    pixels.assign(std::size_t(width) * height, fill);
}

IndexedImage from_columns(ByteView columns, int width, int height) {
    IndexedImage image(width, height);
    transpose({columns.data(), height}, {image.pixels.data(), width}, width, height);
    return image;
}

Bytes to_columns(const IndexedImage& image) {
    Bytes columns(image.pixels.size());
    transpose({image.pixels.data(), image.width}, {columns.data(), image.height}, image.height,
              image.width);
    return columns;
}

IndexedImage scaled(const IndexedImage& image, int width, int height) {
    IndexedImage result(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            result.at(x, y) = image.at(x * image.width / width, y * image.height / height);
    return result;
}

} // namespace mw
