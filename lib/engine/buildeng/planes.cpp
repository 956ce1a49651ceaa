#include "engine/buildeng/planes.hpp"

#include "engine/raster/paint.hpp"

#include <bit>

namespace mw::build {
namespace {

raster::TexelWalk walk_from(ScreenLine line, int x) {
    return {line.at(x), line.step};
}

// The column before which the shade row stays what it is at `x`.
int end_of_shade(const Light& light, int row, ScreenLine nearness, int x, int x1) {
    const bool approaching = nearness.step > 0;
    if (light.fade == 0 || nearness.step == 0 || row == (approaching ? 0 : light.darkest))
        return x1;
    const int rows_of_fade = row - light.shade + (approaching ? 0 : 1);
    if (rows_of_fade <= 0)
        return x1;
    const double boundary = (light.fade / rows_of_fade - nearness.start) / nearness.step;
    return std::clamp(raster::ceil_to_int(boundary), x + 1, x1);
}

// The axes of a surface's texture before flips and scale: the world's, or its first wall's.
std::pair<PlanCoordinate, PlanCoordinate> texture_axes(const Map& map, int sector, Side side) {
    const Surface& surface = map.sectors[sector].surface(side);
    if (!surface.has(Surface::relative))
        return {{{}, 0, {1, 0}}, {{}, 0, {0, -1}}};

    const Wall& first = map.walls[walls_of(map, sector).first];
    const Vec2 origin = to_vec(first.start);
    const Vec2 wall = to_vec(end_of(map, first)) - origin;
    if (wall == Vec2{})
        return {{origin, 0, {}}, {origin, 0, {}}};
    if (surface.has(Surface::sloped)) {
        const Vec2 along = wall * (1 / coarse_length(wall));
        const double stretch =
            coarse_length({4096, double(surface.heinum)}) / 4096; // Texels keep their size.
        return {{origin, 0, along}, {origin, 0, quarter_turn(along) * stretch}};
    }
    // On a flat surface the length's reciprocal is coarse too.
    constexpr double unit = 1 << 20;
    const Vec2 along = wall * (std::floor(unit / coarse_length(wall)) / unit);
    return {{origin, 0, along}, {origin, 0, quarter_turn(along)}};
}

} // namespace

void paint_plane(const RenderContext& context, const Region& region, const ProjectedPlane& plane,
                 const PlaneTexture& texture) {
    const Eye& eye = context.eye;
    const Light& light = texture.light;
    const raster::Pixels pixels = context.frame.rows(region);
    raster::SpanPainter painter(texture.texels);
    const double u_at_eye = texture.u.at(eye.position);
    const double v_at_eye = texture.v.at(eye.position);
    const ScreenLine u_per_depth = eye.along_rays(texture.u.gradient);
    const ScreenLine v_per_depth = eye.along_rays(texture.v.gradient);

    if (plane.horizon.step == 0) {
        for (const auto [y, x0, x1] : rows_of(region)) {
            const double depth = plane.drop / (y + 1 - plane.horizon.start);
            painter.paint({pixels[y] + x0, x1 - x0}, walk_from(u_per_depth * depth + u_at_eye, x0),
                          walk_from(v_per_depth * depth + v_at_eye, x0), light.style_at(depth));
        }
        return;
    }
    for (const auto [y, x0, x1] : rows_of(region)) {
        const ScreenLine nearness = plane.nearness_in_row(y);
        for (int x = x0; x < x1;) {
            const int row = light.row_at(1 / std::max(nearness.at(x), 0.0));
            const int end = end_of_shade(light, row, nearness, x, x1);
            painter.paint({pixels[y] + x, end - x}, walk_from(nearness * u_at_eye + u_per_depth, x),
                          walk_from(nearness * v_at_eye + v_per_depth, x), walk_from(nearness, x),
                          light.style(row));
            x = end;
        }
    }
}

raster::BlendMode mix_of(const Surface& surface, const BuildRenderer& renderer) {
    if (!surface.has(Surface::see_through) ||
        (surface.has(Surface::sloped) && !renderer.masks_slopes))
        return raster::BlendMode::solid;
    return see_through_mix(surface.has(Surface::translucent), surface.has(Surface::masked));
}

bool paint_surface(const RenderContext& context, const Region& region, int sector, Side side) {
    const Surface& surface = context.map.sectors[sector].surface(side);
    const int picnum = context.animated(surface.picnum);
    const Tile& plain = context.tile(picnum, MapElement::surface(sector, side));
    if (plain.empty())
        return false;
    const Tile& tile = context.hires(picnum, plain);

    // The engine takes both sides for powers of two, which crops a tile or scrambles it.
    const auto width = static_cast<int>(std::bit_floor(static_cast<unsigned>(tile.width)));
    const auto height = static_cast<int>(std::bit_floor(static_cast<unsigned>(tile.height)));
    auto [u, v] = texture_axes(context.map, sector, side);
    if (surface.has(Surface::swap_axes))
        std::swap(u, v);
    const double texels_per_unit = surface.has(Surface::double_scale) ? 1.0 / 8 : 1.0 / 16;
    const double across = texels_per_unit * tile.width / plain.width;
    const double down = texels_per_unit * tile.height / plain.height;
    u.gradient = u.gradient * (surface.has(Surface::flip_x) ? -across : across);
    v.gradient = v.gradient * (surface.has(Surface::flip_y) ? -down : down);
    u.at_origin = surface.xpanning * width / 256.0; // Even where the byte is a bunch's number.
    v.at_origin = surface.ypanning * height / 256.0;

    const Light light =
        context.light(sector, surface.shade, surface.pal, mix_of(surface, context.view().renderer));
    if (mix_of(surface, context.view().renderer) == raster::BlendMode::solid)
        context.frame.claim(region, owner_of(sector, side));
    else
        context.frame.paint_over(owner_of(sector, side));
    paint_plane(context, region, context.plane(sector, side),
                {{tile.pixels.data(), width, height}, light, u, v});
    context.frame.paint_over(std::nullopt);
    return true;
}

} // namespace mw::build
