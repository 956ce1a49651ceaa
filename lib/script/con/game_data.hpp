#pragma once

#include "script/con/keywords.hpp"
#include "script/con/reader.hpp"

// Statements that fill the game's tables. Each function reads from just past the keyword.
namespace mw::script::con {

void define_level(Reader& reader);
void define_volume_name(Reader& reader);
void define_skill_name(Reader& reader);
// redefinequote changes a quote as the game runs, so it replaces no earlier text here.
void define_quote(Reader& reader, bool replaces);
void define_sound(Reader& reader);
void define_music(Reader& reader);
void define_startup(Reader& reader);
void define_voxel(Reader& reader);
// Any other. Of these, only the flags that they give a tile are kept.
void define_setting(Reader& reader, const Keyword& keyword);

} // namespace mw::script::con
