#pragma once

#include "lint/build_map.hpp"

namespace mw::lint {

// Fixes those stale links of a map that cannot change how it plays, and says what it did.
// Nextwall windows are never touched.
std::vector<std::string> repair_build_map(build::Map& map, const MapContext& game);

} // namespace mw::lint
