#pragma once

#include "target/target.hpp"

#include <optional>

namespace mw {

// What a Build port's map loader accepts, beside the table sizes of BuildLimits.
struct MapLoading {
    int oldest_version;
    bool blood_format = false;    // It loads Blood's maps, and no others.
    bool repairs_sprites = false; // One with a wild index is dropped or given a sector.
    bool uses_start = true;       // Otherwise a marker sprite places the player.
};

// Version 7 and older hold no more than this, whatever the port.
inline constexpr int version7_sectors = 1024;
inline constexpr int version7_walls = 8192;
inline constexpr int version7_sprites = 4096;
inline constexpr int status_lists = 1024;
inline constexpr int editor_grid_reach = 524288;

const MapLoading& map_loading(const Target& target);

// The most of each thing that a port of Duke3D takes from a map without quitting.
struct DukeLimits {
    int cyclers;
    std::optional<int> channels_switched_on;
    int sounds;
    bool survives_missing_pivot;
    int mirrors = 64;
    int animated_walls = 511;
    int moving_points = 2047;
    int player_starts = 15;
};

const DukeLimits& duke_limits(const Target& target);

} // namespace mw
