#pragma once

#include "game/doom/level.hpp"
#include "shots/map_contents.hpp"

namespace mw::shots {

MapContents contents_of(const doom::Level& level, const doom::MapLumps& lumps);
ArtChecksums checksums_of(const doom::Art& art);

} // namespace mw::shots
