#pragma once

#include "clash.hpp"

namespace mw::wadtex {

struct MergedTables {
    Tables tables; // All walls, cycles and switches, but only the packs' extras and flats.
    std::vector<Clash> clashes;
    std::vector<Animation> displaced; // Those of the base whose frames a pack needs otherwise.
};

// The three-way merge of textures, flats, animations and switches. Whatever the policy, a clash
// leaves one side in the tables.
MergedTables merge_tables(const Base& base, std::span<const Pack> packs, OnClash policy);

// A copy of the packs in which the losers of `clashes` have new names. With a frame go the rest of
// its animation, and with a switch its other half.
std::vector<Pack> with_losers_renamed(std::vector<Pack> packs, std::span<const Clash> clashes,
                                      NameMint& mint);

} // namespace mw::wadtex
