#pragma once

#include "engine/buildeng/bunches.hpp"

namespace mw::build {

// A wall as it hides what is behind it. In its columns, only the rows from top[x] up to bottom[x]
// stay open; either may be null if the wall hides nothing on that side.
struct Occluder {
    VisibleWall wall;
    bool solid = false;
    const Row* top = nullptr;
    const Row* bottom = nullptr;
};

struct WallPiece {
    VisibleWall wall;
    Region region;
};

struct SurfacePiece {
    int sector;
    Side side;
    Region region;
};

// Pixels that a pass left as they were.
struct Gap {
    MapElement culprit;
    Region region;
};

// What is left to draw once the walls have been taken in order. Its regions are in the frame's
// scratch memory.
struct DrawList {
    std::vector<int> sectors; // Those that were entered.
    std::vector<Occluder> occluders;
    std::vector<SurfacePiece> surfaces;
    std::vector<WallPiece> masked_walls; // From near to far.
    std::vector<WallPiece> mirrors;
    std::vector<Gap> gaps;
};

// Takes walls from the list until the window is full, and paints those that are solid, and skies.
DrawList draw_rooms(const RenderContext& context, const ClipWindow& window,
                    std::span<const int> first_sectors);

} // namespace mw::build
