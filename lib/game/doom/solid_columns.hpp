#pragma once

#include "doom/picture.hpp"
#include "game/doom/texture.hpp"

namespace mw::doom {

// What vanilla draws of a texture on a solid wall. It reads `rows` bytes from where each column's
// pixels start, whatever the texture's height and holes, and that is the cause of tutti-frutti.
// `opaque` is 0 where the byte is a stray one. Empty if a patch is missing.
Picture solid_columns(const Texture& texture, const Picture& composed, int rows);

} // namespace mw::doom
