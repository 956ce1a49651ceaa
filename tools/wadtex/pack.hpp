#pragma once

#include "tables.hpp"

// What a pack shows with only the base under it, and how that differs from the base alone.
namespace mw::wadtex {

struct Base {
    TextureSet set;
    Tables tables;
    NameMap<const Texture*> walls_by_name;

    // A texture of the lists, or null.
    const Texture* wall(LumpName name) const;
    bool holds(const Lump* lump) const { return any_holds(set.wads(), lump); }
};

struct Pack {
    Wad wad;
    Tables tables; // All the walls and cycles that it shows, but only its own extras and flats.
    std::vector<Wad> borrowed;  // Keeps alive what the tables point into.
    std::vector<Wad> map_files; // Maps that were made for it.
    // The pack whose new names its own maps take, if not itself.
    std::optional<std::size_t> made_for;
    ListLayout layout = ListLayout::doom;
    Names hidden;    // Its records that an earlier one of the same name hides.
    Renames renames; // What has been done to the tables, for maps and scripts to follow.

    bool has_lists() const;
    Names walls_with(Change change) const;
};

struct Packs {
    Base base;
    std::vector<Pack> packs;
    NameMint mint;
};

// Throws if a list or table is damaged.
Packs read_packs(std::vector<Wad> base, std::span<const Wad> wads, const Target& target);

// Throws if one of its textures has an index past the end of PNAMES.
void require_patch_names(const Pack& pack);

// Its lumps between patch markers, and those outside any markers that PNAMES or a texture names.
std::unordered_set<const Lump*> patches_of(const Pack& pack);

} // namespace mw::wadtex
