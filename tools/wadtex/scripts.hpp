#pragma once

#include "doom/map_textures.hpp"

// Text lumps that name skies and other textures. Their grammars are many, so they are taken as
// words, of which any but the first on a line may be a name.
namespace mw::wadtex {

bool is_map_info(const doom::Lump& lump);

std::string script_with_new_names(std::string_view text, const doom::Renames& renames);

// Adds every word that could be a name, if the lump is of a kind that can call for a texture:
// map info, ANIMDEFS, DEHACKED or a map's scripts.
void collect_words(const doom::Lump& lump, doom::UsedNames& names);

} // namespace mw::wadtex
