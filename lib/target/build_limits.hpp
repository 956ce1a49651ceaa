#pragma once

#include "target/target.hpp"

namespace mw {

// How a port reads TILES000.ART, TILES001.ART and so on.
struct ArtLoading {
    int files;
    bool stops_at_gap;      // The first missing number ends the series.
    bool empty_slots_erase; // An empty slot hides the tile that an earlier file gave.
    bool reads_buildart;    // The BUILDART prefix is understood.
    bool reads_per_map_art; // <map>_00.ART and on are loaded with a map.
};

// The sizes of a Build port's tables.
struct BuildLimits {
    int newest_map_version;
    int sectors;
    int walls;
    int sprites;
    int tiles;
    int sprites_drawn; // In one frame.
    int voxels;
    ArtLoading art;
};

// `target` must be of the Build family.
const BuildLimits& build_limits(const Target& target);

} // namespace mw
