#pragma once

#include "game/doom/mod.hpp"

// What a mod's files say of the game and the port that they are for.
namespace mw::doom {

// By the IWAD; failing that, by the names of the maps.
const DoomGame& game_of(const Mod::Files& files);

// The target that a COMPLVL lump names. Null if the ports ignore it.
const Target* target_in_complvl(const Lump& lump);

// Whether only ZDoom can know the things that the files define.
bool has_only_zdoom_things(std::span<const Wad> wads);

} // namespace mw::doom
