#pragma once

#include "target/doom/games.hpp"

// How a game goes from level to level when no lump says otherwise.
namespace mw::doom {

enum class LevelExit { normal, secret };

// The way out that a line's special is, if it is one. ID24's are not among them.
std::optional<LevelExit> level_exit_of(SpecialSet set, int special);

// The number of the map that follows, in the same episode. Nothing if the game ends, or if what
// follows is not known. A game without episodes has episode 0.
std::optional<int> usual_next_map(const DoomGame& game, int episode, int map, LevelExit exit);

// Whether the game's own data has that level.
bool is_stock_level(const DoomGame& game, int episode, int map);

// The name of its track, without D_. Empty if the game has none for it, or is not Doom.
std::string usual_music(const DoomGame& game, int episode, int map);

} // namespace mw::doom
