#pragma once

#include "buildeng/art.hpp"
#include "image/image.hpp"
#include "voxel/kvx.hpp"

namespace mw::shots {

// What stands on the turntable.
struct TurntableModel {
    voxel::KvxLevel level;
    Palette palette;  // Of the model and the tile.
    build::Tile tile; // May be empty.
    double scale = 1; // Of a voxel, against a texel of the tile.
};

struct TurntableViews {
    std::vector<IndexedImage> images; // The tile if there is one, and then the views.
    Palette palette;                  // The model's, with the room's colours in spare entries.
};

// The engine's views of the model as it turns about its pivot, starting from the front. All the
// pictures are `side` pixels square and to one scale.
TurntableViews draw_turntable(const TurntableModel& model, int count, int side);

} // namespace mw::shots
