#pragma once

#include "engine/buildeng/rooms.hpp"

namespace mw::build {

// Paints sprites and masked walls over the rest, from far to near. There is no depth buffer.
void draw_masks(const RenderContext& context, const ClipWindow& window, DrawList draw_list);

} // namespace mw::build
