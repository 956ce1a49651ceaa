#pragma once

#include "game/doom/mod.hpp"
#include "target/doom/levels.hpp"

// What a mod's map info, or else its game, makes of each level.
namespace mw::doom {

LumpName sky_of(const Mod& mod, LumpName map);

struct NextLevel {
    LumpName map;
    const Written* named_at; // Null if it follows by its number.
};

// Nothing if the game ends, or what follows is not known.
std::optional<NextLevel> next_level(const Mod& mod, LumpName map, LevelExit exit);

// Where a new game can begin. The maps may not exist.
std::vector<NextLevel> first_levels(const Mod& mod);

} // namespace mw::doom
