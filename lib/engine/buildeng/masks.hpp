#pragma once

#include "engine/buildeng/survey.hpp"

namespace mw::build {

// Paints sprites and masked walls over the rest, from far to near. There is no depth buffer.
void draw_masks(const Canvas& canvas, const Window& window, Survey survey);

} // namespace mw::build
