#pragma once

#include "play/doom/playthrough.hpp"

namespace mw::doom {

// A place that a player can walk or fall into, and then neither leave nor die in.
struct Trap {
    Vec2 place;
    std::vector<int> sectors;   // That of `place` first.
    std::optional<int> shut_by; // The line that closes the way back for good.
};

// For a playthrough that finishes. Traps are entered with less skill than any player has, and left
// with more, so that what is found is real.
std::vector<Trap> find_traps(const Playthrough& play);

} // namespace mw::doom
