#pragma once

#include "game/doom/tables/pack_writer.hpp"
#include "packs/pack.hpp"

// The scripts that add up in the engine, such as GLDEFS and DECORATE, and the files that they name.
namespace mw::doom {

// What becomes of one pack's scripts.
struct ScriptPlan {
    std::vector<const Lump*> roots; // Those that the engine reads by their names.
    // Those and the files that they include, each with the root that leads to it.
    std::unordered_map<const Lump*, const Lump*> scripts;
    // Files that scripts will have to call by a short name: since a WAD has no paths, or since
    // another pack has one with the same path.
    std::unordered_map<const Lump*, LumpName> short_names;
};

std::vector<ScriptPlan> plan_scripts(std::span<const Pack> packs, PackForm form,
                                     UniqueNames& new_names);

// One of the plan's scripts, other than TEXTURES, with the new names of files and textures.
std::string updated_script(const Lump& script, const Pack& pack, const ScriptPlan& plan,
                           const Renames& renames);

// A script that the engine reads by its name, as it is to be written.
struct RootScript {
    const Lump* lump;
    std::size_t pack;
    std::string text;
};

// Adds them all, so that every one stays in force: joined where that is safe in a WAD, and
// otherwise side by side. Gives a finding for each pack whose map info another's would still
// silence.
Findings add_root_scripts(std::vector<RootScript> scripts, std::span<const Pack> packs,
                          PackForm form, const Target& target, PackWriter& out);

extern const Rule map_info_silenced;

} // namespace mw::doom
