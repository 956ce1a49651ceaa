#pragma once

#include "buildeng/map.hpp"
#include "target/target.hpp"

namespace mw::build {

// A format that belongs to one game selects it; else the requested target, or the default.
const Target& target_for(const Map& map, const Target* requested);

} // namespace mw::build
