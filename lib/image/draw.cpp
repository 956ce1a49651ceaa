#include "image/draw.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw {

void fill_box(IndexedImage& image, Box box, std::uint8_t ink) {
    for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, image.height); ++y)
        for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, image.width); ++x)
            image.at(x, y) = ink;
}

void draw_line(IndexedImage& image, int x0, int y0, int x1, int y1, std::uint8_t ink) {
    const std::int64_t steps = std::max({std::abs(x1 - x0), std::abs(y1 - y0), 1});
    for (std::int64_t step = 0; step <= steps; ++step) {
        const auto x = static_cast<int>(x0 + (x1 - x0) * step / steps);
        const auto y = static_cast<int>(y0 + (y1 - y0) * step / steps);
        if (image.contains(x, y))
            image.at(x, y) = ink;
    }
}

} // namespace mw
