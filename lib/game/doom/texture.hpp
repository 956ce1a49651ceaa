#pragma once

#include "doom/lumps.hpp"
#include "doom/picture.hpp"
#include "doom/texture_list.hpp"
#include "target/doom/rules.hpp"

#include <algorithm>

namespace mw::doom {

// What defines a texture. The first two are places in texture_list_names.
enum class TextureKind { texture1, texture2, tx_picture, scripted };

// A definition together with the lumps that its patch names led to.
struct Texture {
    TextureDef def;
    std::vector<const Lump*> pictures; // One for each of def.patches; null if it is missing.
    TextureKind kind = TextureKind::texture1;
    const Lump* source = nullptr; // The list, the TX_ picture or the TEXTURES lump.
    std::string properties;       // What else TEXTURES says of it.
    bool is_dummy = false;        // Texture 0, which stands for "none" and is never drawn.
    bool is_hidden = false;       // Its name leads to another record, though it keeps its number.

    LumpName name() const { return def.name; }
    bool is_listed() const { return kind <= TextureKind::texture2; }
    bool lacks_patches() const { return std::ranges::count(pictures, nullptr) > 0; }
};

struct PictureSize {
    int width = 0;
    int height = 0;
};

// The size that a patch's header or a PNG's claims; 0x0 if it is neither.
PictureSize picture_size(const Lump& lump);

// How many patches lie over each of a texture's columns. Medusa comes of two or more.
std::vector<int> patches_per_column(const Texture& texture);

// Turns lumps into pixels as one port would. Any number of threads may use it at once.
struct Painter {
    DoomRules rules;
    Palette palette{}; // That PNGs are matched to.

    // A patch, sprite or flat, by its section. Throws if the port cannot read it.
    Picture unpack(const Lump& lump) const;
    // A patch that is missing or unreadable leaves a hole, and an absurd size gives no pixels.
    Picture compose(const Texture& texture, int most_columns = INT16_MAX) const;
    // Whether both have the same size, scale and pixels, whatever their names.
    bool same_look(const Texture& a, const Texture& b) const;
};

// Whether two lumps draw the same as patches, however they are packed. Either may be null.
bool same_patch(const Lump* a, const Lump* b);
// Whether both place the same pictures in the same way, so that no port could tell them apart.
bool same_recipe(const Texture& a, const Texture& b);

} // namespace mw::doom
