#pragma once

#include "base/vec2.hpp"
#include "doom/patch_style.hpp"
#include "doom/texture_list.hpp"

// ZDoom's TEXTURES: `KIND [optional] NAME, width, height { Patch NAME, x, y { ... } ... }`,
// `#include FILE`, `define PICTURE width height` and `remap NAME PICTURE`. Every view points into
// the lump, so that its text can be edited and otherwise survive as it stands.
namespace mw::doom {

// ZDoom keeps all pictures in one table, and tells namesakes apart by this. They are in the order
// in which it stores one file's.
enum class TextureUse {
    sprite,
    patch,
    wall,
    flat,
    any, // An override, for walls and floors alike: a TX_ picture, or `Texture`.
    graphic,
};

struct ScriptedPatch {
    std::string_view name;
    TextureUse use = TextureUse::patch; // What is looked for first.
    PatchStyle style;
};

struct TexturesStatement {
    enum class Kind { definition, include, define, remap };

    Kind kind = Kind::definition;
    std::string_view whole;
    std::string_view name; // For an include, the file's.
    TextureUse use = TextureUse::any;
    TextureDef def;                     // A define or remap has one patch, its picture.
    std::vector<ScriptedPatch> patches; // One for each of def.patches.
    Vec2 scale{1, 1};                   // Pixels to a map unit.
    bool is_optional = false;           // Missing patches are no fault.
    bool pans_in_map_units = false;
    bool draws_nothing = false;
};

// What makes ZDoom refuse to start.
struct ScriptFault {
    std::string_view place;
    std::string cause;
};

struct TexturesLump {
    std::vector<TexturesStatement> statements;
    std::vector<ScriptFault> faults; // Reading goes on at the next definition.
};

TexturesLump read_textures_lump(const Blob& lump);

} // namespace mw::doom
