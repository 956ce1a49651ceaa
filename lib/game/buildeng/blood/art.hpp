#pragma once

#include "game/buildeng/colour_tables.hpp"
#include "game/buildeng/tile_set.hpp"

namespace mw::build {
class Mod;
}

// What Blood draws with, beside its ART files.
namespace mw::build::blood {

// What a tile's attributes say of the sprites that show it.
enum class TileView { plain, five_views, eight_views, airborne, voxel = 6, spinning_voxel };

inline TileView view_of(const Tile& tile) {
    return static_cast<TileView>(tile.attributes.game_bits & 7);
}

// A frame of a SEQ. A repeat or pal of 0 leaves the sprite's own.
struct SeqFrame {
    int tile;
    int xrepeat;
    int yrepeat;
    int shade;
    int pal;
};

struct Art {
    Bytes tile_shades;             // SHADE.DAT.
    std::map<int, SeqFrame> dudes; // How each type stands, where its SEQ is at hand.

    int shade_of(int tile) const {
        return tile >= 0 && tile < std::ssize(tile_shades)
                   ? static_cast<std::int8_t>(tile_shades[tile])
                   : 0;
    }
};

// Replaces the palette, the pals and the blend table. Returns false if there is no BLOOD.PAL.
bool load_colours(ColourTables& colours, const Mod& mod, Findings& findings);
Art load_art(const Mod& mod);
// The KVX of each tile that VOXEL.DAT gives one.
std::map<int, ArchivedFile> find_voxels(const Mod& mod, const TileSet& tiles);

} // namespace mw::build::blood
