#pragma once

#include "engine/buildeng/rooms.hpp"
#include "engine/raster/column_index.hpp"

namespace mw::build {

enum class SpriteType { face, wall, floor, voxel };

// A sprite that falls within the window's columns.
struct VisibleSprite {
    int index;
    Sprite sprite; // As it is drawn: a shadow is a flattened copy of its owner.
    SpriteType form;
    EyeSpacePoint centre;
    double from_eye_level;
    int picnum;
    const Tile* tile;
    const VoxelModel* model;
    bool flip_x;
    ProjectedWall shape; // For floor sprites and voxels, only the columns.
    Vec2 start;          // The ends of a wall sprite.
    Vec2 end;
};

std::optional<VisibleSprite> project_sprite(const RenderContext& context, const ClipWindow& window,
                                            int index, const Sprite& sprite, EyeSpacePoint centre);

// Paints sprites, each cut by the walls and steps that the engine judges to be in front of it.
class SpritePainter {
public:
    SpritePainter(const RenderContext& context, const ClipWindow& window,
                  std::vector<Occluder> occluders);

    void paint(const VisibleSprite& seen) const;

private:
    Region visible_part(const VisibleSprite& seen) const;
    void paint_standing(const VisibleSprite& seen, const Region& visible) const;
    void paint_lying(const VisibleSprite& seen, const Region& visible) const;
    void keep_below(ScreenLine edge, const Region& columns) const;
    void keep_above(ScreenLine edge, const Region& columns) const;

    const RenderContext& context_;
    const ClipWindow& window_;
    std::vector<Occluder> occluders_;
    raster::ColumnIndex occluders_by_column_;
    Row* top_; // The rows of the sprite in hand that are left.
    Row* bottom_;
};

} // namespace mw::build
