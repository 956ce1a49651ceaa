#pragma once

#include "packs/merge/clash.hpp"

namespace mw::doom {

struct MergedTables {
    TextureTables
        tables; // All walls, animations and switches, but only the packs' own of the rest.
    std::vector<TableEntry> other_definitions;             // The sprites and graphics of TEXTURES.
    std::unordered_set<const AnimdefsEntry*> lost_entries; // To another pack's animation.
    std::vector<Clash> clashes;
    std::vector<Animation> displaced; // Those of the base whose frames a pack needs otherwise.
};

// The three-way merge of textures, flats, animations and switches. Whatever the policy, a clash
// leaves one side in the tables.
MergedTables merge_tables(const Base& base, std::span<const Pack> packs, OnClash policy);

// Over a free IWAD, packs that were made for the original game must still start on that. So the
// free IWAD's own textures go, but for those that a pack lists or a map uses.
void leave_out_extra_walls(const Base& base, std::span<const Pack> packs, TextureTables& tables);

// A copy of the packs in which the losers of `clashes` have new names. With a frame go the rest of
// its animation, and with a switch its other half.
std::vector<Pack> with_losers_renamed(std::vector<Pack> packs, std::span<const Clash> clashes,
                                      UniqueNames& new_names);

} // namespace mw::doom
