#pragma once

#include "doom/map_textures.hpp"

// What the ports' many text lumps have in common. Their grammars differ, so they are taken as
// words.
namespace mw::doom {

bool is_map_info(const Lump& lump);

// A README or the like, which no engine reads.
bool is_prose(const Lump& lump);

// How lumps of one name go together in a load order.
enum class Stacking {
    last_wins,
    joins,        // Every one is read, and their texts can follow each other in one lump.
    side_by_side, // Every one is read, but each must stay a lump of its own.
};

Stacking stacking_of(const Lump& lump);

// The names after `#include`, or MAPINFO's `include`, as views into the text.
std::vector<std::string_view> included_names(std::string_view text);
// What one of those leads to, or null. ZScript may also start from the includer's own folder.
const Lump* find_included(std::span<const Wad> wads, const Lump& includer, std::string_view name);
// The lump, and all that it includes at any depth, each once.
std::vector<const Lump*> with_includes(std::span<const Wad> wads, const Lump& lump);

// Any word may be a texture's name, or after `flat` a flat's. The first on a line is taken for a
// keyword, unless the script `has_lists` of names.
std::string script_with_new_names(std::string_view text, const Renames& renames,
                                  bool has_lists = false);

} // namespace mw::doom
