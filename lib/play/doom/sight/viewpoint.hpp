#pragma once

#include "base/finding.hpp"
#include "play/doom/sight/sightlines.hpp"

namespace mw::doom {

// A view of the wall that needs no looking up or down, and as few doors open as may be.
std::optional<Viewpoint> view_of(const Exposure& wall, Sightlines& sightlines, Vantage vantage);

} // namespace mw::doom
