#pragma once

#include "engine/doom/context.hpp"
#include "engine/doom/drawseg.hpp"

namespace mw::doom {

// Paints some columns of a two-sided line's middle texture. `drawn` must have one.
void paint_masked_wall(const RenderContext& context, const DrawSeg& drawn, Columns columns);

} // namespace mw::doom
