#include "image/sheet.hpp"

#include "image/colour_match.hpp"
#include "image/draw.hpp"
#include "image/label.hpp"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

void draw_fitted(IndexedImage& sheet, Box cell, const SheetItem& item) {
    const IndexedImage& image = item.image;
    if (image.pixels.empty())
        return;
    const double scale =
        std::min({1.0, double(cell.width) / image.width, double(cell.height) / image.height});
    const int width = std::max(1, static_cast<int>(image.width * scale));
    const int height = std::max(1, static_cast<int>(image.height * scale));
    const int left = cell.x + (cell.width - width) / 2;
    const int top = cell.y + (cell.height - height) / 2;
    for (int y = 0; y < height; ++y) {
        const std::size_t row = std::size_t(y * image.height / height) * image.width;
        for (int x = 0; x < width; ++x) {
            const std::size_t pixel = row + x * image.width / width;
            if (item.opaque.empty() || item.opaque[pixel] != 0)
                sheet.at(left + x, top + y) = image.pixels[pixel];
        }
    }
}

} // namespace

IndexedImage draw_sheet(std::span<const SheetItem> items, const Palette& palette,
                        SheetLayout layout) {
    constexpr int gap = 6;
    const int count = std::max(1, static_cast<int>(items.size()));
    const int pitch_x = layout.cell_width + gap;
    const int pitch_y = layout.cell_height + glyph_line_height + 2 + gap;
    const int square = static_cast<int>(std::ceil(std::sqrt(double(count) * pitch_y / pitch_x)));
    const int columns = std::min(count, layout.columns > 0 ? layout.columns : square);
    const int rows = (count + columns - 1) / columns;

    ColourMatcher inks(palette);
    IndexedImage sheet(columns * pitch_x + gap, rows * pitch_y + gap, inks.nearest({16, 16, 16}));
    for (int i = 0; i < std::ssize(items); ++i) {
        const Box cell{gap + i % columns * pitch_x, gap + i / columns * pitch_y, layout.cell_width,
                       layout.cell_height};
        fill_box(sheet, cell, inks.nearest({56, 56, 56}));
        draw_fitted(sheet, cell, items[i]);
        draw_label(sheet, cell.x, cell.y + cell.height + 3,
                   items[i].label.substr(0, cell.width / glyph_advance),
                   inks.nearest({240, 240, 240}));
    }
    return sheet;
}

} // namespace mw
