#pragma once

#include "packs/merge/lumps.hpp"
#include "packs/merge/merge.hpp"
#include "packs/merge/tables.hpp"

// Writes what a merge has decided, and proves it by loading the result.
namespace mw::doom {

extern const Rule look_not_kept;
extern const RuleGroup merge_rules;

struct MergePlan {
    const Base& base;
    std::span<const Pack> packs;
    const MergedTables& merged;
    std::span<const LumpGroup> groups;
    std::span<const ScriptPlan> scripts;
    const Target& target;
    const MergeOptions& options;

    // The one whose names a pack's maps and scripts use.
    std::size_t namer_of(std::size_t pack) const { return packs[pack].made_for.value_or(pack); }
};

// A name in a pack's maps, and what it showed there.
struct ShownName {
    std::size_t pack;
    Surface surface;
    LumpName name;
    const Texture* texture;
};

// ZDoom lets almost any picture answer to a name, so a merge can change what a name leads to in
// more ways than can be foreseen. Whatever a first try shows to have changed gets a copy of its
// own.
struct PrivateCopies {
    std::vector<const Lump*> patches;
    std::vector<const Texture*> textures; // That serve as patches.
    std::vector<ShownName> in_maps;

    bool empty() const { return patches.empty() && textures.empty() && in_maps.empty(); }
};

struct MergedFile {
    PackFile file;
    std::size_t patches = 0;
    std::vector<NewName> renamed_patches;
    std::vector<Renames> renames_in_maps; // For each pack.
    Findings findings;
};

MergedFile write_merged(const MergePlan& plan, const PrivateCopies& copies, UniqueNames new_names);

PrivateCopies find_changed_pictures(const MergePlan& plan, const MergedFile& result);

// Loads the result over the base as the target would, and compares every texture, flat and
// animation with the plan's tables, which still point at the packs' own lumps.
Findings verify_merged(const MergePlan& plan, const MergedFile& result);

} // namespace mw::doom
