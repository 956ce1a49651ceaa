#pragma once

#include "buildeng/art.hpp"
#include "buildeng/geometry.hpp"

// The room that a sprite takes up.
namespace mw::build {

// A texel's width at repeat 1, in plan units, and its height in z units.
inline constexpr double face_texel_width = 1.0 / 5;
inline constexpr double aligned_texel_width = 1.0 / 4;
inline constexpr double texel_height = 4;

struct SpriteHeights {
    double top;
    double bottom;
};

// Of a face or wall sprite.
SpriteHeights upright_heights(const Sprite& sprite, const Tile& tile);

// Whether what it covers of the plan comes within `reach` of `point`.
bool lies_under(const Sprite& sprite, const Tile& tile, Point point, double reach);

} // namespace mw::build
