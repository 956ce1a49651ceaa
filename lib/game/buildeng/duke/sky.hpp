#pragma once

#include "buildeng/map.hpp"
#include "target/buildeng/duke_code.hpp"
#include "target/buildeng/view.hpp"

namespace mw::build {

// If the port has one sky for a whole map, leaves `scenery` with only the one that it would choose.
void choose_duke_sky(BuildScenery& scenery, const Map& map, const DukeCode& code);

} // namespace mw::build
