#pragma once

#include "buildeng/palette_files.hpp"
#include "game/buildeng/tile_set.hpp"
#include "game/stand_in_art.hpp"

// What is drawn where a game's own data cannot be had, as in a public CI.
namespace mw::build {

// A bare palette with shades that fade to black. It has no blend table, which is slow to make.
PaletteFile derive_tables(const Palette& palette);

class StandInPainter {
public:
    explicit StandInPainter(const Palette& palette);

    // Gives `tiles` a picture for `number` that shows the number and suits its use.
    void add(TileSet& tiles, int number, TileUse use);

private:
    ColourMatcher matcher_;
};

} // namespace mw::build
