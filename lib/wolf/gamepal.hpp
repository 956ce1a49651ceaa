#pragma once

#include "image/palette.hpp"

#include <optional>

namespace mw::wolf {

// For a message that asks for the palette.
inline constexpr std::string_view where_to_find_palette =
    "Wolfenstein's palette is in none of its data files; pass --palette with "
    "WOLFSRC/OBJ/GAMEPAL.OBJ from id's source release (github.com/id-Software/wolf3d), or with "
    "Wolf4SDL's wolfpal.inc, or the raw or JASC palette or a paletted PNG that your editor exports";

// The colours of GAMEPAL.OBJ, the object file that the game's palette is linked from. Nothing if
// the bytes are another kind of file.
std::optional<Palette> read_gamepal_object(ByteReader in);

// The colours of Wolf4SDL's wolfpal.inc or sodpal.inc: C text with `RGB(r, g, b)` for each. Nothing
// if the bytes are another kind of file. Throws if it does not hold 256 sound entries.
std::optional<Palette> read_palette_include(const Blob& file);

} // namespace mw::wolf
