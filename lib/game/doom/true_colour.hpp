#pragma once

#include "game/doom/painter.hpp"

// Textures as ZDoom composes them: in true colour, with each patch turned, tinted and blended.
namespace mw::doom {

// `colours` has the pixels. A patch that cannot be read leaves a hole.
PngImage compose_true_colour(const Texture& texture, const Painter& painter);

} // namespace mw::doom
