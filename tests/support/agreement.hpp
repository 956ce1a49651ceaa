#pragma once

#include "base/files.hpp"
#include "image/png.hpp"

#include <algorithm>

namespace mw::test {

// The percentage of a reference frame's pixels whose palette index occurs within one pixel of the
// same place in another frame.
inline double agreement(const Path& reference_png, const Path& tested_png) {
    const PngImage reference = read_png(read_file(reference_png));
    const PngImage tested = read_png(read_file(tested_png));
    if (reference.width != tested.width || reference.height != tested.height)
        return 0;
    const int width = reference.width;
    const int height = reference.height;
    const std::uint8_t* const wanted = reference.indices.data();
    const std::uint8_t* const got = tested.indices.data();
    const auto occurs_near = [&](int x, int y) {
        for (int row = std::max(y - 1, 0); row < std::min(y + 2, height); ++row)
            for (int column = std::max(x - 1, 0); column < std::min(x + 2, width); ++column)
                if (got[row * width + column] == wanted[y * width + x])
                    return true;
        return false;
    };
    int agreeing = 0;
    for (int pixel = 0; pixel < width * height; ++pixel)
        agreeing +=
            got[pixel] == wanted[pixel] || occurs_near(pixel % width, pixel / width) ? 1 : 0;
    return 100.0 * agreeing / (width * height);
}

} // namespace mw::test
