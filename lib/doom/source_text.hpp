#pragma once

#include "doom/animations.hpp"
#include "doom/texture_list.hpp"

// The texts that lists and tables are written in. What one holds is laid over the base's own list
// or table, unless the note `complete` says that it is all there is to be.
namespace mw::doom {

// DeuTex's texture1.txt: `NAME width height`, then `* PATCH x y` for each patch.
struct TextureText {
    TextureList list;
    bool complete = false;

    bool operator==(const TextureText&) const = default;
};

TextureText read_texture_text(const Blob& file);
// Throws if a placement has no patch.
std::string write_texture_text(const TextureText& text);

// SWANTBLS's defswani.dat: `tier off on` under [SWITCHES], and `tics LAST FIRST` under [FLATS] and
// [TEXTURES].
struct TableText {
    std::vector<Animation> animations;
    std::vector<Switch> switches;
    bool complete_animations = false;
    bool complete_switches = false;

    bool operator==(const TableText&) const = default;
};

TableText read_table_text(const Blob& file);
std::string write_table_text(const TableText& text);

} // namespace mw::doom
