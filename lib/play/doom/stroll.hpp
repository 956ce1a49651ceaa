#pragma once

#include "play/doom/playthrough.hpp"

namespace mw::doom {

struct Spot {
    Cell cell;
    int z; // Of the feet.
};

// Where any player gets by plain walking, falling and teleporting, with room to spare: from the
// start, and then from the walk-over lines that take a leap to reach.
// A cell is listed again if it is later reached higher up.
std::vector<Spot> stroll(const Playthrough& play);

} // namespace mw::doom
