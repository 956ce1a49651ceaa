#pragma once

#include "game/buildeng/colour_tables.hpp"
#include "game/buildeng/tile_set.hpp"
#include "image/png.hpp"
#include "script/def/def.hpp"

namespace mw::build {

class Mod;

// What an add-on's DEF files and voxel lists define. No model or picture has been read.
struct Definitions {
    // Holds the findings, and every file that the scripts name.
    script::Sources sources;
    std::vector<script::VoxelDefinition> voxels;
    std::vector<script::def::TileEdit> tile_edits;
    script::def::Visuals visuals;
    std::vector<script::FoundFile> archives; // Of loadgrp.
    std::vector<script::def::ResourceId> resource_ids;
    std::vector<std::string> for_other_ports; // Names of files.
    Findings findings;                        // About finding and reading the roots.
};

// For Mod::definitions(): the target's own lists, the root DEF, and then the modules.
Definitions load_definitions(const Mod& mod);

bool tile_matches(const Tile& tile, const script::TileCondition& condition);

struct VoxelBinding {
    script::FoundFile file;
    double scale;
};

// The voxel of each tile that has one. `tiles` decides the ifmatch conditions; where it has no art
// to compare, they hold.
std::map<int, VoxelBinding> bind_voxels(const Definitions& definitions, const TileSet& tiles);

// Pixels that are less opaque than `alphacut` become holes.
Bytes tile_pixels_of(const PngImage& png, ColourMatcher& matcher, int alphacut);

// Carries out tilefromtexture, copytile, artfile and the like.
// A picture that is damaged adds a finding. Returns the tiles whose pictures are in a format that
// the ports read and that is not drawn here.
std::map<int, Origin> lay_defined_tiles(TileSet& tiles, const Definitions& definitions,
                                        const ColourTables& colours, Findings& findings);

} // namespace mw::build
