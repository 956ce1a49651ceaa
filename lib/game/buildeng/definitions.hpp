#pragma once

#include "buildeng/palette_files.hpp"
#include "game/buildeng/tile_set.hpp"
#include "script/def/def.hpp"

namespace mw::build {

// What an add-on's DEF files and voxel lists define. No model or picture has been read.
struct Definitions {
    // Holds the findings, and every file that the scripts name.
    script::Sources sources;
    std::vector<script::VoxelDefinition> voxels;
    std::vector<script::def::TileEdit> tile_edits;
};

// The files that `target` starts from: its own voxel list, and its root DEF file or the one that a
// .grpinfo names.
std::vector<ArchivedFile> find_definition_roots(const LoadOrder& files, const Target& target);

// What those define. A damaged script is a finding.
Definitions load_definitions(const LoadOrder& files, const Target& target, Findings& findings);

// Those of one file instead, of any of these kinds. Since the user asked for it, statements that
// the target lacks count too. The files that it names are sought in its folder, then in `files`.
Definitions load_definitions(const Path& file, const LoadOrder& files, const Target& target,
                             Findings& findings);

bool tile_matches(const Tile& tile, const script::TileCondition& condition);

struct VoxelBinding {
    script::FoundFile file;
    double scale;
};

// The voxel of each tile that has one. `tiles` decides the ifmatch conditions; where it has no art
// to compare, they hold.
std::map<int, VoxelBinding> bind_voxels(const Definitions& definitions, const TileSet& tiles);

// Carries out tilefromtexture, copytile, artfile and the like. `pals` serves copytile's pal.
// A picture that cannot be read adds a finding and is passed over.
void lay_defined_tiles(TileSet& tiles, const Definitions& definitions, const Palette& palette,
                       std::span<const LookupFile::Pal> pals, Findings& findings);

} // namespace mw::build
