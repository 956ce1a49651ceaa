#pragma once

#include "buildeng/art.hpp"
#include "voxel/kvx.hpp"

#include "image/image.hpp"

namespace mw::kvxconv {

// What stands on the turntable.
struct Exhibit {
    voxel::KvxLevel level;
    Palette palette;  // Of the model and the tile.
    build::Tile tile; // May be empty.
    double scale = 1; // Of a voxel, against a texel of the tile.
};

struct Photos {
    std::vector<IndexedImage> images; // The tile if there is one, and then the views.
    Palette palette;                  // The exhibit's, with the room's colours in spare entries.
};

// The engine's views of the model as it turns about its pivot, starting from the front. All the
// pictures are `side` pixels square and to one scale.
Photos photograph(const Exhibit& exhibit, int views, int side);

} // namespace mw::kvxconv
