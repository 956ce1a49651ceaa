#pragma once

#include "merge_lumps.hpp"
#include "pack_writer.hpp"

namespace mw::wadtex {

// One row of the table of new names.
struct NewName {
    std::string_view kind; // "texture", "flat", "lump" or "patch".
    std::string pack;
    LumpName from;
    LumpName to;
};

struct MergedWad {
    Bytes bytes;
    std::size_t patches = 0;
    std::vector<NewName> renamed_patches;
};

// Gives each picture that the tables need a name of its own, and writes the WAD.
MergedWad write_merged(const Base& base, std::span<const Pack> packs, const Tables& tables,
                       std::span<const Cargo> cargo, NameMint& mint);

// Loads `result` over the base as the target would, and compares every texture, flat and animation
// with `tables`, which still point at the packs' own lumps.
Findings verify_merged(const Base& base, const Tables& tables, const Wad& result,
                       const Target& target);

} // namespace mw::wadtex
