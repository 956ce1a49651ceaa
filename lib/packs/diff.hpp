#pragma once

#include "game/doom/texture_set.hpp"

namespace mw::doom {

extern const Rule packs_differ;
extern const RuleGroup diff_rules;

struct Difference {
    enum class Kind { added, removed, changed };

    Kind kind;
    std::string_view noun; // "texture", "flat", "animation", "switch" or "palette".
    LumpName name;
    const Texture* before = nullptr; // Of a texture or flat. They point into the sets.
    const Texture* after = nullptr;
};

struct PackDiff {
    std::vector<Difference> differences;
    std::size_t unchanged = 0; // Textures and flats.
};

// By pixels, however the textures are put together, and by animations and switches.
PackDiff diff_packs(const TextureSet& before, const TextureSet& after);

} // namespace mw::doom
