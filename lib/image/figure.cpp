#include "image/figure.hpp"

#include "image/png.hpp"

#include <algorithm>

namespace mw {

Figure thumbnail(const IndexedImage& image, const Palette& palette, std::string caption) {
    constexpr int widest = 400;
    const int width = std::min(widest, image.width);
    const int height = std::max(1, image.height * width / image.width);
    return {write_png(scaled(image, width, height), palette), std::move(caption)};
}

} // namespace mw
