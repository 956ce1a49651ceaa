#pragma once

#include "doom/iwads.hpp"
#include "image/palette.hpp"

namespace mw::doom {

// A copy of the pack in which every patch, sprite, graphic and flat that was drawn for one palette
// has the nearest colours of another. PNGs carry their own colours, and stay as they are.
Wad recoloured(const Wad& pack, const Palette& from, const Palette& to, const Iwad& iwad);

} // namespace mw::doom
