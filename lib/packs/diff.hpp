#pragma once

#include "game/doom/texture_set.hpp"

namespace mw::doom {

extern const Rule packs_differ;
extern const RuleGroup diff_rules;

// What a name shows on one side of a comparison. It points into that side's set.
struct Look {
    // One for a texture or flat, and two for a switch. Null for one that the side lacks.
    std::vector<const Texture*> frames;
    int tics = 0; // Of an animation.
    const Palette* palette = nullptr;
};

struct Difference {
    enum class Kind { added, removed, changed };

    Kind kind;
    std::string_view noun; // "texture", "flat", "animation", "switch" or "palette".
    LumpName name;
    Look before;
    Look after;
};

struct PackDiff {
    std::vector<Difference> differences;
    std::size_t unchanged = 0; // Textures and flats.
};

// "added", "removed" or "changed".
std::string_view name_of(Difference::Kind kind);

// By pixels, however the textures are put together, and by animations and switches.
PackDiff diff_packs(const TextureSet& before, const TextureSet& after);

} // namespace mw::doom
