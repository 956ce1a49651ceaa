#pragma once

#include "image/image.hpp"
#include "image/palette.hpp"

#include <string>

namespace mw {

// A picture for a page.
struct Figure {
    Bytes png;
    std::string caption;
};

// Pictures that go side by side.
struct FigureRow {
    std::string heading;
    std::vector<Figure> figures;
};

// Shrunk, if need be, so that three fit side by side.
Figure thumbnail(const IndexedImage& image, const Palette& palette, std::string caption);

} // namespace mw
