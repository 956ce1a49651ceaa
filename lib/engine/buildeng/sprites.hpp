#pragma once

#include "engine/buildeng/occluders.hpp"

namespace mw::build {

enum class SpriteForm { face, wall, floor, voxel };

// A sprite that falls within the window's columns.
struct SeenSprite {
    int index;
    SpriteForm form;
    ViewPoint centre;
    double from_eye_level;
    const Tile* tile;
    const VoxelModel* model;
    bool flip_x;
    Upright shape; // For floor sprites and voxels, only the columns.
    Vec2 start;    // The ends of a wall sprite.
    Vec2 end;
};

std::optional<SeenSprite> see_sprite(const Canvas& canvas, const Window& window, int index,
                                     ViewPoint centre);

// Paints sprites, each cut by the walls and steps that the engine judges to be in front of it.
class SpritePainter {
public:
    SpritePainter(const Canvas& canvas, const Window& window, std::vector<Occluder> occluders);

    void paint(const SeenSprite& seen) const;

private:
    Region visible_part(const SeenSprite& seen) const;
    void paint_standing(const SeenSprite& seen, const Region& visible) const;
    void paint_lying(const SeenSprite& seen, const Region& visible) const;
    void keep_below(ScreenLine edge, const Region& columns) const;
    void keep_above(ScreenLine edge, const Region& columns) const;

    const Canvas& canvas_;
    const Window& window_;
    Occluders occluders_;
    Row* top_; // The rows of the sprite in hand that are left.
    Row* bottom_;
};

} // namespace mw::build
