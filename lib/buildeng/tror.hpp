#pragma once

#include "buildeng/map.hpp"

#include <optional>

// True room over room, EDuke32's own stacking of sectors. Only version 9 maps have it.
namespace mw::build {

inline bool has_tror(const Map& map) {
    return map.version == 9;
}

// Floors, and the ceilings under them, that open into each other.
struct Bunch {
    int number = 0;
    std::vector<int> above; // The sectors whose floors belong to it.
    std::vector<int> below; // Those whose ceilings do.

    // The sectors whose `side` belongs to it.
    const std::vector<int>& sectors(Side side) const { return side == Side::floor ? above : below; }
};

// In order of their numbers.
std::vector<Bunch> find_bunches(const Map& map);

std::optional<int> bunch_of(const Map& map, int sector, Side side);

// The wall that continues `wall` past its ceiling or floor, as stored: it may be out of range.
std::optional<int> tror_link(const Map& map, int wall, Side side);

// A wall's lotag as the game sees it: 0 where the field holds a link instead.
int wall_tag(const Map& map, int wall);

} // namespace mw::build
