#pragma once

#include "game/open_mods.hpp"
#include "image/illustration.hpp"

namespace mw::shots {

// One for each finding; it is empty unless that has a place in a map of `inputs`. There is no shot
// of a place that no player can see, and past the limits errors and warnings come first.
std::vector<Illustration> illustrate(const OpenInputs& inputs, std::span<const Finding> findings,
                                     int threads);

} // namespace mw::shots
