#pragma once

#include "wolf/level.hpp"

namespace mw::wolf {

// How far a pushwall slides. DOS goes the third cell on a fast machine.
inline constexpr int pushwall_slides[] = {2, 3};

// A pushwall that must be pushed, and then leaves no way to the end of the level.
struct Plug {
    Cell rest;                // Its own cell, if it cannot move.
    std::optional<int> slide; // The one distance at which it happens, unless it does at both.
};

// Every other pushwall is taken to give way, so what is found is certain.
std::optional<Plug> plug_of(const Level& level, Cell pushwall);

} // namespace mw::wolf
