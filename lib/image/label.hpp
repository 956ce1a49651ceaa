#pragma once

#include "image/image.hpp"

#include <string_view>

// Lettering for pictures, in a built-in font of capitals.
namespace mw {

// The room that a character takes at scale 1, gaps included.
inline constexpr int glyph_advance = 6;
inline constexpr int glyph_line_height = 9;

// Draws `text` with its top left corner at (x, y), clipped to the image.
void draw_label(IndexedImage& image, int x, int y, std::string_view text, std::uint8_t ink,
                int scale = 1);

} // namespace mw
