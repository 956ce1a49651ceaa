#pragma once

#include "buildeng/palette_files.hpp"
#include "game/tile_set.hpp"
#include "image/colour_match.hpp"

// What is drawn where a game's own data cannot be had, as in a public CI.
namespace mw::build {

// Row n moves each colour n rows' share of the way to another.
std::vector<Remap> fading_shades(const Palette& palette, int rows, Rgb towards);

// Shades that fade to black and a blend of two parts new to one old, for a bare palette.
PaletteFile derive_tables(const Palette& palette);

// Sixteen ramps of sixteen, from dark to light.
Palette stand_in_palette();

enum class TileUse { sprite, mask, sky, surface };

class StandInPainter {
public:
    explicit StandInPainter(const Palette& palette);

    // Gives `tiles` a picture for `number` that shows the number and suits its use.
    void add(TileSet& tiles, int number, TileUse use);

private:
    ColourMatcher matcher_;
};

} // namespace mw::build
