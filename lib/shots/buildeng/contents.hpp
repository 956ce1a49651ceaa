#pragma once

#include "game/buildeng/level.hpp"
#include "shots/map_contents.hpp"

namespace mw::shots {

// Of a map as its file has it, before the game has changed anything.
MapContents contents_of(const build::Map& stored);
ArtChecksums checksums_of(const build::Level& level);

} // namespace mw::shots
