#pragma once

#include "buildeng/map.hpp"
#include "target/buildeng/games.hpp"

namespace mw::build {

// The heights that a floor or ceiling moves between. As z grows downwards, `top` is the lesser.
struct Travel {
    int top;
    int bottom;

    bool moves() const { return top != bottom; }
};

// A door, a lift or the like. Those that swing or slide are not among them.
struct Mover {
    int sector;
    Travel ceiling;
    Travel floor;
};

// In order of sector. `stored` is the map as its file has it, and `at_rest` as the game starts it.
std::vector<Mover> find_movers(const Map& stored, const Map& at_rest, const BuildGame& game);

} // namespace mw::build
