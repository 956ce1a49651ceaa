#pragma once

#include "script/def/visuals.hpp"
#include "script/voxels.hpp"

// DEF, the language in which JFBuild and its descendants are told about new art.
namespace mw::script::def {

// A change to the tiles that the ART files gave.
struct TileEdit {
    enum class Kind {
        picture,  // Takes the pixels of `file`; without one, only the offsets change.
        art_file, // Loads `file`, from the first tile on if there is one.
        copy,     // Takes the pixels of tile `source`, through `pal`.
        blank,    // Becomes all index 0, of `width` by `height`; with a size of 0, no tile at all.
        animate,  // The first tile cycles through to the last, by `mode` and `speed`.
    };

    Kind kind;
    TileRange tiles;
    std::optional<Reference> file;
    int alphacut = 255; // Pixels that are less opaque than this become holes.
    std::optional<int> xoffset;
    std::optional<int> yoffset;
    int source = 0;
    int pal = 0;
    int width = 0;
    int height = 0;
    int mode = 0;
    int speed = 0;
    std::optional<std::size_t> unbinds_voxels; // The tiles lose so many of the first voxels.
};

// rffdefineid: Blood is to find the file `name` by that number.
struct ResourceId {
    std::string name;
    int id;
    Place place;
};

// What a DEF file and those that it includes define, in their order.
struct Script {
    std::vector<VoxelDefinition> voxels;
    std::vector<TileEdit> tile_edits;
    Visuals visuals;
    std::vector<FoundFile> archives; // Of loadgrp.
    std::vector<ResourceId> resource_ids;
    std::size_t statements = 0;
};

// What becomes of a statement that the target lacks. It is reported either way.
enum class Unsupported { skip, keep };

// Findings, and the files that the script names, gather in `sources`. No named file is read but
// those that are included.
Script read_def(Sources& sources, FileId root, const Target& target,
                Unsupported unsupported = Unsupported::skip);

// Shadow Warrior's SWCUSTOM.TXT, whose maps and music become references of `sources`.
void read_swcustom(Sources& sources, FileId file, const Target& target);

} // namespace mw::script::def
