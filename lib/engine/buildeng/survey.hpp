#pragma once

#include "engine/buildeng/wall_pool.hpp"

namespace mw::build {

// A wall as it hides what is behind it. In its columns, only the rows from top[x] up to bottom[x]
// stay open; either may be null if the wall hides nothing on that side.
struct Occluder {
    SeenWall wall;
    bool solid = false;
    const Row* top = nullptr;
    const Row* bottom = nullptr;
};

struct WallPiece {
    SeenWall wall;
    Region region;
};

struct SurfacePiece {
    int sector;
    Side side;
    Region region;
};

// Pixels that a pass left as they were.
struct Gap {
    Culprit culprit;
    Region region;
};

// What is left to draw once the walls have been taken in order. Its regions are in the frame's
// scratch memory.
struct Survey {
    std::vector<int> sectors; // Those that were entered.
    std::vector<Occluder> occluders;
    std::vector<SurfacePiece> surfaces;
    std::vector<WallPiece> masked_walls; // From near to far.
    std::vector<WallPiece> mirrors;
    std::vector<Gap> gaps;
};

// Takes walls from the pool until the window is full, and paints those that are solid, and skies.
Survey survey_walls(const Canvas& canvas, const Window& window, std::span<const int> first_sectors);

} // namespace mw::build
