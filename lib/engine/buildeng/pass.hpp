#pragma once

#include "engine/buildeng/rooms.hpp"

namespace mw::build {

// Draws the map once, over whatever the frame holds, with the views through its mirrors and TROR
// openings. Returns what it left open.
std::vector<Gap> draw_pass(const RenderContext& context, int first_sector);

} // namespace mw::build
