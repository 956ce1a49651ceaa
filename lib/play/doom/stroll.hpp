#pragma once

#include "play/doom/playthrough.hpp"

namespace mw::doom {

struct Spot {
    Cell cell;
    int z; // Of the feet.
};

// A stroll takes no leap, but goes on from where the mapper plainly meant a player to land.
enum class Landings {
    walk_over_lines,
    all, // Switches, keys and items too.
};

// Where any player gets by plain walking, falling and teleporting, with room to spare. A cell is
// listed again if it is later reached higher up.
std::vector<Spot> stroll(const Playthrough& play, Landings landings);

} // namespace mw::doom
