#pragma once

#include "target/target.hpp"

namespace mw {

// Each level has all the statements of those before it. No target reaches the last.
enum class DefLevel { none, jfbuild, eduke32, nblood, raze, buildgdx };

// Which definition files a Build port reads.
struct DefDialect {
    DefLevel level;
    std::string_view root; // The DEF file that it loads by default, if any.
    // One for this port alone. If there is any, every copy of it is read in place of the root.
    std::string_view own_root;
    std::string_view voxel_list; // Its own list of voxels, if it has one.
    std::string_view level_list; // Likewise of levels.
    // Statements of its level that it does not know, and that it reads past; spaces part them.
    std::string_view unknown;
    std::string_view ignored;
    int reserved_tiles;  // At the end of the tile table, closed to definitions.
    bool reads_grpinfo;  // In which an add-on names its own root scripts.
    bool reads_gameinfo; // Likewise.
};

// Throws unless `target` is of the Build family.
const DefDialect& def_dialect(const Target& target);

} // namespace mw
