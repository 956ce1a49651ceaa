#pragma once

#include "target/target.hpp"
#include "text/sources.hpp"

// Which models stand in for which sprites: what DEF files, VOXEL.CON, SWVOXFIL.TXT and VOXELDEF
// all say in their own ways.
namespace mw::script {

inline constexpr int max_bindings = 1'000'000;

// What a tile's art must be for a definition to apply to it.
struct TileCondition {
    std::optional<std::uint32_t> crc;
    std::optional<std::pair<int, int>> size;

    bool operator==(const TileCondition&) const = default;
};

struct TileRange {
    int first = 0;
    int last = 0;
    TileCondition condition;
    Place place;
};

struct VoxelDefinition {
    Reference model;
    std::vector<TileRange> tiles;
    std::vector<std::string> sprites; // In VOXELDEF only.
    double scale = 1;
    std::optional<int> slot;        // In SWVOXFIL.TXT only; elsewhere the next free one is taken.
    std::vector<std::string> flags; // "notrans", "spin=10".
};

// How many tiles a script may refer to.
int definable_tiles(const Target& target);

// Whether `tile` is one of them. Reports it if not.
bool check_tile(Sources& sources, int tile, Place place, const Target& target);

// Reports tiles that are bound twice, models bound to nothing and slots past the target's table.
// Drops the voxels from the one that passes max_bindings.
void check_voxels(Sources& sources, std::vector<VoxelDefinition>& voxels, const Target& target);

} // namespace mw::script
