#pragma once

#include "image/image.hpp"

// Flat drawing for sheets and plans. Everything is clipped to the image.
namespace mw {

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

void fill_box(IndexedImage& image, Box box, std::uint8_t ink);
void draw_line(IndexedImage& image, int x0, int y0, int x1, int y1, std::uint8_t ink);

} // namespace mw
