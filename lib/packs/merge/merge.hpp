#pragma once

#include "game/doom/mod.hpp"
#include "game/doom/tables/pack_writer.hpp"
#include "packs/merge/clash.hpp"

// Merges packs so that each texture and flat looks as it did with only the base and its own pack.
namespace mw::doom {

// A file of which only the maps are wanted.
struct MapsToMerge {
    Wad wad;
    std::optional<std::size_t> pack; // That they were made for, if the user has said.
};

struct MergeOptions {
    Path output;
    PackForm form = PackForm::wad;
    OnClash on_clash = OnClash::stop;
    std::vector<MapsToMerge> maps;
};

// One row of the table of new names.
struct NewName {
    std::string_view kind; // "texture", "flat", "lump" or "patch".
    std::string pack;
    LumpName from;
    LumpName to;
};

struct Merge {
    Findings findings;
    std::optional<PackFile> file; // It has been verified. None if there is an error.
    std::size_t textures = 0;
    std::size_t patches = 0;
    std::size_t flats = 0;
    std::vector<NewName> renamed;
    std::vector<NewName> renamed_patches;
    std::vector<Clash> clashes;
    std::shared_ptr<const Packs> packs; // Which the clashes point into.
};

// Throws if a list or table is damaged.
Merge merge_packs(std::span<const Wad> base, std::span<const Wad> wads, const Target& target,
                  const MergeOptions& options);

// Files that are loaded together over the mod's base, as one. The later of any two that clash wins.
Merge as_one_file(std::span<const Wad> files, const Mod& mod, const Path& output, PackForm form);

} // namespace mw::doom
