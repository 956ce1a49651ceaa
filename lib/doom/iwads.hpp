#pragma once

#include "doom/animations.hpp"
#include "doom/lumps.hpp"

// What each game's program knows of textures without being told, and how its IWAD is recognised.
namespace mw::doom {

// The textures and flats that a game names in its code.
struct StockNames {
    std::vector<Animation> animations; // Ports use these, and the switches, if no lump has others.
    std::vector<Switch> switches;
    std::vector<LumpName> skies;
    std::vector<LumpName> flats; // The sky's, the border's, and those behind its text screens.
};

// A free IWAD begins its lists with the names of the game that it replaces, and then adds its own.
struct OriginalGame {
    std::string_view title;
    std::size_t textures; // At the start of TEXTURE1. A TEXTURE2 is all the original's.
    std::size_t patches;  // At the start of PNAMES.
};

struct Iwad {
    std::string_view title;
    std::vector<LumpName> telling_lumps;
    std::string_view game;      // As in ZDoom's filter/game-doom/.
    std::string_view full_name; // As in its filter/doom.id.doom2/.
    const StockNames& stock;
    std::optional<OriginalGame> stands_in_for;

    // The filter/ folders of a PK3 that count, the weakest first.
    std::vector<std::string> filters() const;
};

// The game at the bottom of a load order. Doom II, if nothing tells.
const Iwad& iwad_of(std::span<const Wad> wads);

} // namespace mw::doom
