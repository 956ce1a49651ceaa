#pragma once

#include "base/bytes.hpp"

#include <map>

// A map hack (.mhk) adjusts the models of one map's sprites. It has DEF's tokens, and no blocks.
namespace mw::script::def {

// The part of it that the classic renderer heeds.
struct SpriteHack {
    bool is_flat = false; // Though its tile has a voxel.
    // Added to a voxel's own.
    int ang = 0;
    int x = 0;
    int y = 0;
    int z = 0;
};

// By the sprite's number in the map file. As in the game, a word that is not known is skipped.
// Throws if the file is not text.
std::map<int, SpriteHack> read_map_hack(const Blob& file);

} // namespace mw::script::def
