#pragma once

#include "lint/build_map.hpp"

// What the rules for Build maps need to know of the game data that a map is played with.
namespace mw::lint {

// The tiles of the ART and DEF files, or nothing if there are none. A file that cannot be read
// adds a finding; what else is wrong with a script is left to conc.
std::optional<build::TileSet> load_game_tiles(const LoadOrder& files, const Target& target,
                                              Findings& findings);

// The tiles that the CON scripts make actors of, for BuildGame::scripted_tiles.
std::set<int> load_scripted_tiles(const LoadOrder& files, const Target& target);

} // namespace mw::lint
