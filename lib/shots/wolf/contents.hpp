#pragma once

#include "shots/map_contents.hpp"
#include "wolf/level.hpp"
#include "wolf/vswap.hpp"

namespace mw::shots {

// Without `vswap`, nothing is known of the art that it uses.
MapContents contents_of(const wolf::Level& level, const wolf::Vswap* vswap);
ArtChecksums checksums_of(const wolf::Vswap& vswap);

} // namespace mw::shots
