#pragma once

#include "buildeng/map.hpp"

#include <span>

namespace mw::build {

// Gives sectors and their walls the shades and pals at which SE 3, 4 and 12 leave them. Returns,
// for each sector, whether its wall sprites take its shade too.
std::vector<bool> set_lights(std::span<const int> effectors, Map& map);

// Makes force fields show, or takes away those that start switched off.
void set_force_fields(Map& map);

} // namespace mw::build
