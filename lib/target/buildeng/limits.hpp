#pragma once

#include "target/target.hpp"

#include <optional>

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

// What a Build port's map loader accepts, beside those sizes.
struct MapLoading {
    int oldest_version;
    bool blood_format;            // It loads Blood's maps, and no others.
    bool repairs_sprites;         // One with a wild index is dropped or given a sector.
    bool refuses_wild_wall_lists; // Even that of a sector which nothing leads to.
    bool uses_start;              // Otherwise a marker sprite places the player.
};

// Version 7 and older hold no more than this, whatever the port.
inline constexpr int version7_sectors = 1024;
inline constexpr int version7_walls = 8192;
inline constexpr int version7_sprites = 4096;
inline constexpr int status_lists = 1024;
inline constexpr int editor_grid_reach = 524288;

// The most of each thing that a port of Duke3D takes from a map without quitting.
struct DukeLimits {
    int cyclers;
    std::optional<int> channels_switched_on;
    int sounds;
    int mirrors;
    int animated_walls;
    int moving_points;
    int player_starts;
    bool survives_missing_pivot;
};

// These throw unless `target` is of the Build family, and the last unless it runs Duke3D's code.
const BuildLimits& build_limits(const Target& target);
const MapLoading& map_loading(const Target& target);
const DukeLimits& duke_limits(const Target& target);

} // namespace mw
