#pragma once

#include "doom/lump_kind.hpp"
#include "doom/textures_lump.hpp"

#include <functional>
#include <memory>

namespace mw::doom {

// What defines a texture. The first two are places in texture_list_names.
enum class TextureKind {
    texture1,
    texture2,
    picture,   // One lump: a flat, a TX_ picture, or a patch or sprite that stands in for one.
    scripted,  // TEXTURES.
    generated, // A camera's view or a sky box, which has no picture of its own.
};

// Anything that a wall or floor can show: a definition, with what its patch names led to.
struct Texture {
    TextureDef def;
    std::vector<const Lump*> pictures; // One for each of def.patches; null if it is no lump.
    TextureKind kind = TextureKind::texture1;
    TextureUse use = TextureUse::wall;
    const Lump* source = nullptr; // The list, the picture or the script.
    int file = 0;                 // The place in the load order of the file that brings it.
    bool is_dummy = false;        // Texture 0, which stands for "none" and is never drawn.
    bool is_hidden = false;       // Its name leads to another, though it keeps its number.

    // The rest is ZDoom's.
    std::shared_ptr<const TexturesStatement> script;
    // Empty, or for each of def.patches the texture that serves as that patch, if one does.
    std::vector<std::shared_ptr<const Texture>> nested;
    const Lump* hires = nullptr; // Drawn in its place, at its size.

    LumpName name() const { return def.name; }
    bool is_listed() const { return kind <= TextureKind::texture2; }
    const Texture* nested_at(std::size_t patch) const {
        return nested.empty() ? nullptr : nested[patch].get();
    }
    bool lacks_patch(std::size_t patch) const {
        return pictures[patch] == nullptr && nested_at(patch) == nullptr;
    }
    bool lacks_patches() const;
    const PatchStyle& style_at(std::size_t patch) const;
    // Pixels to a map unit, in ZDoom.
    Vec2 scale() const;
    bool pans_in_map_units() const;
};

// The lump as a texture of its name and size.
Texture texture_of(const Lump& picture, TextureUse use);

// Calls `visit` with each lump that it is drawn from, at any depth.
void for_each_picture(const Texture& texture, const std::function<void(const Lump&)>& visit);

// How many patches lie over each of a texture's columns. Medusa comes of two or more.
std::vector<int> patches_per_column(const Texture& texture);

// Whether two lumps draw the same as patches, however they are packed. Either may be null.
bool same_patch(const Lump* a, const Lump* b);
// Whether both have one size, scale and panning.
bool same_shape(const Texture& a, const Texture& b);
// Whether both place the same pictures in the same way, so that no port could tell them apart.
bool same_recipe(const Texture& a, const Texture& b);

} // namespace mw::doom
