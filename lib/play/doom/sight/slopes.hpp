#pragma once

#include "play/doom/linked_map.hpp"

#include <set>

namespace mw::doom {

// The floors and ceilings that ZDoom tilts, by sector. Their stored heights say little.
std::set<std::pair<int, Plane>> sloped_planes(const LinkedMap& linked);

} // namespace mw::doom
