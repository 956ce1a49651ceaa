#pragma once

#include "archive/load_order.hpp"
#include "image/palette.hpp"

namespace mw {

// A PALETTE.DAT, 768 raw bytes of 6 or 8 bits, a PLAYPAL, a JASC palette, a paletted PNG or one of
// Wolfenstein's source files, told apart by their contents.
Palette read_any_palette(const Blob& file);

// The file that `palette_option` names or, if that is empty, the one that the game would load.
std::optional<Blob> find_game_palette(const Path& palette_option, const LoadOrder& base);

// The palette in that file. Throws, saying what to pass, if there is none.
Palette game_palette(const Path& palette_option, const LoadOrder& base);

} // namespace mw
