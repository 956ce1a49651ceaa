#pragma once

#include "engine/buildeng/context.hpp"
#include "engine/raster/kernels.hpp"

// Painting whatever is drawn row by row: floors, ceilings, slopes, and sprites that lie flat.
namespace mw::build {

// A texture coordinate that grows evenly across the plan.
struct PlanCoordinate {
    Vec2 origin;
    double at_origin;
    Vec2 gradient;

    double at(Vec2 point) const { return at_origin + dot(point - origin, gradient); }
    PlanCoordinate operator*(double k) const { return {origin, at_origin * k, gradient * k}; }
};

struct PlaneTexture {
    raster::Texture texels;
    Light light;
    PlanCoordinate u;
    PlanCoordinate v;
};

void paint_plane(const RenderContext& context, const Region& region, const ProjectedPlane& plane,
                 const PlaneTexture& texture);

// How a floor or ceiling is mixed with what the frame already holds.
raster::BlendMode mix_of(const Surface& surface, const BuildRenderer& renderer);

// Returns false, having painted nothing, if the surface's tile is empty.
bool paint_surface(const RenderContext& context, const Region& region, int sector, Side side);

} // namespace mw::build
