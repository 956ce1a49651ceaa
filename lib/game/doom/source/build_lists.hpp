#pragma once

#include "archive/archive.hpp"

// What says how a tree is built, where that is not a wadinfo.txt or DoomMake's script.
namespace mw::doom {

// Its one list for DeuTex, if that can be taken as it is. Otherwise empty.
Path sole_deutex_list(const Archive& folder);

// Whether it has a list for each of several WADs, one that its own scripts must first work on, as
// Freedoom's must, or a script for DoomTools' WadMerge.
bool needs_its_own_build(const Archive& folder);

} // namespace mw::doom
