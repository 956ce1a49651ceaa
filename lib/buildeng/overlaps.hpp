#pragma once

#include "buildeng/map_shape.hpp"

// Sectors may overlap on the plan, so long as no view reaches both. The renderer pools the walls of
// every sector that it has entered, so then one room's walls show through the other's doorway.
namespace mw::build {

struct VisibleOverlap {
    int sector;
    int other;
    int seen_from; // A sector.
    Vec2 eye;
};

inline constexpr std::size_t most_overlaps = 20000;

struct VisibleOverlaps {
    std::vector<VisibleOverlap> found;
    bool is_whole; // Otherwise pairs past `most_overlaps` were not looked at.
};

// Tries a view from the middle of the sectors near each overlapping pair, with doors shut. Sectors
// that are marked in `ignored` are in no pair.
VisibleOverlaps find_visible_overlaps(const MapShape& shape, const std::vector<bool>& ignored);

} // namespace mw::build
