#pragma once

#include "game/buildeng/tile_set.hpp"

namespace mw::build {

class Mod;

// One of the add-on's own numbered ART files.
struct NumberedArt {
    int number; // In its name.
    Blob bytes;
    ArtFile art;

    int end() const { return art.first_tile + static_cast<int>(art.tiles.size()); }
};

// Those that can be read. The mod's assets report the others.
std::vector<NumberedArt> own_art_files(const Mod& mod);

// As Mod::known_tiles() has them.
std::optional<TileSet> find_known_tiles(const Mod& mod);

} // namespace mw::build
