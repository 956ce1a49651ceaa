#pragma once

#include "game/doom/tables/pack_writer.hpp"
#include "packs/merge/clash.hpp"
#include "packs/merge/scripts.hpp"

// The merge of everything but textures, flats and the scripts that add up: maps, sprites, palettes,
// music.
namespace mw::doom {

// A map, or the lumps of one name in one section of a pack, or a file that goes by its path.
struct LumpGroup {
    std::size_t pack = 0;
    Section section = Section::global;
    LumpName name;
    std::vector<const Lump*> lumps; // None where a pack goes by the base's palette.
    std::optional<MapLumps> map;
    std::optional<Origin> map_file; // If it comes from one of those, and not from the pack itself.
    std::optional<LumpName> new_name;
};

struct MergedLumps {
    std::vector<LumpGroup> groups;
    std::vector<Clash> clashes;
};

// `scripts` has a plan for each pack.
MergedLumps merge_lumps(const Base& base, std::span<const Pack> packs,
                        std::span<const ScriptPlan> scripts, PackForm form, OnClash policy,
                        UniqueNames& new_names);

} // namespace mw::doom
