#pragma once

#include "game/doom/tables/name_lists.hpp"
#include "game/doom/tables/texture_tables.hpp"

// What a pack shows with only the base under it, and how that differs from the base alone.
namespace mw::doom {

struct Pack {
    Wad wad;
    std::shared_ptr<const TextureSet> set; // The base and the pack, as its author meant them.
    TextureTables
        tables; // All the walls and animations that it shows, but only its own of the rest.
    std::vector<Wad> map_files; // Maps that were made for it.
    // The pack whose new names its own maps take, if not itself.
    std::optional<std::size_t> made_for;
    Names hidden;    // Its records that an earlier one of the same name hides.
    Renames renames; // What has been done to the tables, for maps and scripts to follow.

    bool has_lists() const;
    // The names in its own lists.
    Names listed_names() const;
    Names walls_with(Change change) const;
};

// Its parts point at each other, so it stays where it is made.
struct Packs {
    // Throws if a list or table is damaged.
    Packs(std::span<const Wad> base_wads, std::span<const Wad> wads, const Target& target);
    Packs(const Packs&) = delete;
    Packs& operator=(const Packs&) = delete;

    UniqueNames new_names;
    TableReader reader;
    Base base;
    std::vector<Pack> packs;
};

// Whether it has pictures or textures that another palette would change. A WAD of maps has none.
bool has_own_colours(const Pack& pack);

// Throws if one of its textures has an index past the end of PNAMES.
void require_patch_names(const TextureSet& set, const Wad& pack);

// Whether it is a file of a PK3 that only its path leads to, since a later one has its lump name.
bool is_shadowed(const Lump& lump, std::span<const Pack> packs);

// Its lumps between patch markers, and a WAD's outside any markers that PNAMES or a texture names.
std::unordered_set<const Lump*> patches_of(const TextureSet& set, const Wad& pack);

} // namespace mw::doom
