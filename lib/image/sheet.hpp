#pragma once

#include "image/image.hpp"
#include "image/palette.hpp"

#include <span>
#include <string>

namespace mw {

struct SheetItem {
    std::string label;
    IndexedImage image;
    Bytes opaque; // 1 or 0 for each pixel, or empty if all are opaque.
};

struct SheetLayout {
    int cell_width = 128;
    int cell_height = 128;
    int columns = 0; // 0 makes the sheet roughly square.
};

// A contact sheet: each picture in a cell, shrunk if it must be, above its label.
IndexedImage draw_sheet(std::span<const SheetItem> items, const Palette& palette,
                        SheetLayout layout = {});

} // namespace mw
