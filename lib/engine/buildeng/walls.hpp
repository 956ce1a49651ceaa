#pragma once

#include "engine/buildeng/context.hpp"

// Painting whatever is drawn column by column: walls, skies, and sprites that stand.
namespace mw::build {

// How a tile lies on an upright rectangle.
struct WallTexture {
    const Tile* tile;
    Light light;
    double u_start; // In texels, at the rectangle's start and at its end.
    double u_end;
    double z_origin; // Where v is `v_origin`.
    double v_origin;
    double v_per_z;
    bool repeats;

    // The same with a finer picture in the tile's place.
    WallTexture with(const Tile& fine) const;
};

void paint_wall_texture(const RenderContext& context, const Region& region,
                        const ProjectedWall& shape, const WallTexture& texture);

enum class WallPart { solid, upper_step, lower_step, masked_middle, one_way_middle };

// Returns false, having painted nothing, if the part's tile is empty.
bool paint_wall(const RenderContext& context, const Region& region, const ProjectedWall& shape,
                int wall, int sector, WallPart part);

// The same for a floor or ceiling that is a sky.
bool paint_sky(const RenderContext& context, const Region& region, int sector, Side side);

} // namespace mw::build
