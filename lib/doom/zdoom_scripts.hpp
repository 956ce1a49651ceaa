#pragma once

#include "doom/animations.hpp"
#include "doom/texture_list.hpp"

// As much of ZDoom's text lumps as tells which names they define and which they need. The rest of
// their text is passed over, and survives editing as it stands.
namespace mw::doom {

// A definition in TEXTURES: `kind [optional] name, width, height { Patch name, x, y ... }`.
// The views point into the lump.
struct ScriptedTexture {
    TextureDef def;
    bool is_surface = true; // A texture or flat, not a sprite or graphic.
    std::string properties; // Every other word: scales, flips, blends. In upper case.
    std::string_view whole; // From the kind to the closing brace.
    std::string_view name;
    std::vector<std::string_view> patch_names; // One for each of def.patches.
};

// A definition whose name is too long for a WAD is left out; such a patch goes to `properties`.
std::vector<ScriptedTexture> read_textures_script(const Blob& lump);

// The animations of ANIMDEFS that depend on the order of a table: `texture FIRST range LAST`.
std::vector<Animation> read_animdefs_ranges(std::string_view text);

} // namespace mw::doom
