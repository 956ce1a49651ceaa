#pragma once

#include "buildeng/geometry.hpp"

// Nextwall ("Billy Boy") windows: a far wall and its owner name each other, and a guest wall of a
// third sector names the far wall too. The view follows nextsector alone, so the owner's room and
// the guest's both look into the far sector, and never at each other.
namespace mw::build {

struct NextwallWindow {
    int guest;
    int far_wall;
    int owner;

    bool operator==(const NextwallWindow&) const = default;
};

// The window whose guest is `wall`, going by the links alone. `owners` is from wall_owners().
std::optional<NextwallWindow> window_of(const Map& map, const std::vector<int>& owners, int wall);

// Whether two walls run along each other, in opposite directions, for some of their length.
bool walls_face(const Map& map, int wall, int other);

// The windows whose guest faces its far wall, in order of their guests.
std::vector<NextwallWindow> find_windows(const Map& map);

} // namespace mw::build
