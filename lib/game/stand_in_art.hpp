#pragma once

#include "image/colour_match.hpp"

// Colours and pictures for where a game's own cannot be had, as in a public CI. None of them uses
// index 255 but for a hole.
namespace mw {

inline constexpr std::uint8_t stand_in_hole = 255;

ColourMatcher opaque_matcher(const Palette& palette);

// Row n moves each colour n rows' share of the way to another.
std::vector<Remap> fading_shades(const Palette& palette, int rows, Rgb towards);

// Two parts new to one old, as [old][new].
std::vector<Remap> blend_table(const Palette& palette);

// Sixteen ramps of sixteen, from dark to light.
Palette stand_in_palette();

enum class TileUse { sprite, mask, sky, surface };

// A picture that shows `label`, suits its use, and takes one of sixteen hues.
IndexedImage stand_in_picture(ColourMatcher& matcher, std::string_view label, std::size_t hue,
                              TileUse use);

} // namespace mw
