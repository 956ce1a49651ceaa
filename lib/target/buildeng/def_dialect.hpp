#pragma once

#include "target/target.hpp"

namespace mw {

// Each level has all the statements of those before it. No target reaches the last.
enum class DefLevel { none, jfbuild, eduke32, nblood, buildgdx };

// Which definition files a Build port reads.
struct DefDialect {
    DefLevel level;
    std::string_view root;       // The DEF file that it loads unasked, if any.
    std::string_view voxel_list; // Its own list of voxels, if it has one.
    int reserved_tiles;          // At the end of the tile table, closed to definitions.
    bool reads_grpinfo;          // In which an add-on names its own root scripts.
};

// Throws unless `target` is of the Build family.
const DefDialect& def_dialect(const Target& target);

} // namespace mw
