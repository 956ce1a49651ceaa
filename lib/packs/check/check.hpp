#pragma once

#include "game/doom/mod.hpp"

namespace mw::doom {

extern const Rule map_loses_textures;

struct PackCheck {
    Findings findings;        // The most severe first.
    std::size_t packs = 0;    // That could be read.
    std::size_t textures = 0; // As the target loads them.
    std::size_t flats = 0;
    bool lacks_game = false; // No IWAD was loaded, so what only an IWAD has counts as missing.
};

// What the mod's files do to textures and flats in its target, and to each other. The maps' own
// faults are not among them.
PackCheck check_packs(const Mod& mod);

// Whether a finding of the rule stands whatever the IWAD holds.
bool holds_without_game(const Rule& rule);

} // namespace mw::doom
