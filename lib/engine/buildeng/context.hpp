#pragma once

#include "buildeng/geometry.hpp"
#include "engine/buildeng/view.hpp"

namespace mw::build {

using raster::Region;
using raster::Row;
using raster::ScreenLine;

// A point as the eye has it.
struct EyeSpacePoint {
    double side; // To the right.
    double depth;
};

// The projection of one pass. Pixel (x, y) shows what lies at (x, y + 1), its bottom left corner.
struct Eye {
    Eye(const Lens& lens, const Camera& camera);

    EyeSpacePoint to_view(Vec2 point) const {
        return {dot(point - position, right), dot(point - position, forward)};
    }
    double column_of(EyeSpacePoint point) const {
        return centre + x_scale * point.side / point.depth;
    }
    // The row of height `z` on something whose reciprocal depth is `nearness`.
    ScreenLine rows_of(double at_z, ScreenLine nearness) const {
        return nearness * (z_scale * (at_z - z)) + horizon;
    }
    // How much a quantity that grows by `gradient` on the plan grows with depth, in each column.
    ScreenLine along_rays(Vec2 gradient) const {
        const double sideways = dot(gradient, right) / x_scale;
        return {dot(gradient, forward) - centre * sideways, sideways};
    }
    // Seen in a mirror, left and right are exchanged.
    bool mirrored() const { return cross(forward, right) < 0; }
    Eye reflected(Vec2 on_mirror, Vec2 along_mirror) const;

    Vec2 position;
    double z;
    Vec2 forward;
    Vec2 right;
    double x_scale;
    double z_scale;
    double centre;
    double horizon;
    Vec2 to_player;  // From `position` to the spot that actors turn to.
    double haze = 1; // Scales how fast things fade.
};

// An upright rectangle of any height: a wall, or a sprite that stands like one.
struct ProjectedWall {
    int x0 = 0; // The columns that it covers.
    int x1 = 0;
    ScreenLine nearness; // The reciprocal of its depth.
    ScreenLine progress; // From 0 at its start to 1 at its end, times nearness.
};

// As seen from either side, within the columns from x0 up to x1.
ProjectedWall project(const Eye& eye, EyeSpacePoint start, EyeSpacePoint end, int x0, int x1);

// Only the columns, of something whose outline on the plan has these corners.
ProjectedWall columns_under(const Eye& eye, const std::array<Vec2, 4>& corners, int x0, int x1);

// A floor, a ceiling or a flat sprite, as the eye has it.
struct ProjectedPlane {
    ProjectedPlane(const Eye& eye, const SurfacePlane& plane)
        : drop(eye.z_scale * (plane.z_at(eye.position) - eye.z)),
          horizon(eye.along_rays(plane.gradient) * eye.z_scale + eye.horizon) {}

    // The row where it meets something upright.
    ScreenLine edge(ScreenLine nearness) const { return horizon + nearness * drop; }
    ScreenLine nearness_in_row(int y) const { return (horizon * -1 + (y + 1)) * (1 / drop); }

    double drop; // How far below its horizon it is at depth 1; negative if it is above the eye.
    ScreenLine horizon;
};

// A length as the engine's table of square roots gives it: a whole number, good to 12 bits. Slopes
// and aligned textures hang on such lengths, and can be whole texels from where true ones put them.
double coarse_length(Vec2 v);

inline raster::Owner owner_of(int sector, Side side) {
    return {side == Side::floor ? raster::Owner::floor : raster::Owner::ceiling, sector};
}

// Where one pass over the map is drawn, from where, and what it has found.
struct RenderContext {
    raster::Frame& frame;
    const Scene& scene;
    const Map& map; // The level's, or a copy with sectors pushed away.
    Eye eye;
    ViewReport& report;

    const BuildView& view() const { return scene.level.view(); }
    ProjectedPlane plane(int sector, Side side) const;
    // The frame of its animation that the clock selects.
    int animated(int picnum) const;
    // If there is no such tile, an empty one, and `user` is noted in the report.
    const Tile& tile(int number, MapElement user) const;
    // `plain`, which is that tile, or the finer picture that is drawn for it.
    const Tile& hires(int number, const Tile& plain) const {
        return scene.level.assets().hires().drawn_for(number, plain);
    }
    Light light(int sector, int shade, std::uint8_t pal,
                raster::BlendMode mix = raster::BlendMode::solid) const;
};

} // namespace mw::build
