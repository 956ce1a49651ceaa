#include "engine/buildeng/context.hpp"

#include <bit>

namespace mw::build {

namespace {

// The engine's sines have 14 bits.
Vec2 coarse_heading(int ang) {
    constexpr double unit = 1 << 14;
    const Vec2 exact = heading(ang);
    return Vec2{std::trunc(exact.x * unit), std::trunc(exact.y * unit)} * (1 / unit);
}

} // namespace

double coarse_length(Vec2 v) {
    constexpr int table_bits = 12;
    const auto square = static_cast<std::uint64_t>(std::min(dot(v, v), 1e18));
    const int dropped =
        std::max(0, static_cast<int>(std::bit_width(square)) - table_bits + 1) / 2 * 2;
    return std::floor(
        std::sqrt((double(square >> dropped) + 0.5) * double(std::uint64_t{1} << dropped)));
}

Eye::Eye(const Lens& lens, const Camera& camera)
    : position(to_vec(camera.position)), z(camera.z), forward(coarse_heading(camera.ang)),
      right(quarter_turn(forward)), x_scale(lens.x_scale), z_scale(lens.y_scale / z_units_per_xy),
      centre(lens.width / 2.0), horizon(lens.horizon(camera.horiz)) {}

Eye Eye::reflected(Vec2 on_mirror, Vec2 along_mirror) const {
    const auto reflect = [&](Vec2 v) {
        return along_mirror * (2 * dot(v, along_mirror) / dot(along_mirror, along_mirror)) - v;
    };
    Eye image = *this;
    image.position = on_mirror + reflect(position - on_mirror);
    image.forward = reflect(forward);
    image.right = reflect(right);
    return image;
}

ProjectedWall project(const Eye& eye, EyeSpacePoint start, EyeSpacePoint end, int x0, int x1) {
    const double turn = start.side * end.depth - start.depth * end.side;
    if (turn == 0 || (start.depth <= 0 && end.depth <= 0))
        return {};
    const EyeSpacePoint left = turn < 0 ? start : end;
    const EyeSpacePoint right = turn < 0 ? end : start;
    // An end that is behind the eye lies beyond the side of the frame.
    if (left.depth > 0)
        x0 = std::max(x0, raster::ceil_to_int(eye.column_of(left)));
    if (right.depth > 0)
        x1 = std::min(x1, raster::ceil_to_int(eye.column_of(right)));
    if (x0 >= x1)
        return {};
    const ScreenLine ray{-eye.centre / eye.x_scale, 1 / eye.x_scale};
    return {x0, x1, (ray * (end.depth - start.depth) + (start.side - end.side)) * (1 / turn),
            (ray * -start.depth + start.side) * (1 / turn)};
}

ProjectedWall columns_under(const Eye& eye, const std::array<Vec2, 4>& corners, int x0, int x1) {
    ProjectedWall columns{x1, x0};
    EyeSpacePoint previous = eye.to_view(corners.back());
    for (const Vec2 corner : corners) {
        const EyeSpacePoint next = eye.to_view(corner);
        if (const ProjectedWall edge = project(eye, previous, next, x0, x1); edge.x0 < edge.x1)
            columns = {std::min(columns.x0, edge.x0), std::max(columns.x1, edge.x1)};
        previous = next;
    }
    return columns;
}

ProjectedPlane RenderContext::plane(int sector, Side side) const {
    SurfacePlane plane = plane_of(map, sector, side);
    if (plane.gradient != Vec2{}) {
        const Vec2 hinge =
            to_vec(end_of(map, map.walls[walls_of(map, sector).first])) - plane.hinge;
        plane.gradient = plane.gradient * (length(hinge) / coarse_length(hinge));
    }
    return {eye, plane};
}

int RenderContext::animated(int picnum) const {
    return picnum + scene.level.tiles()[picnum].attributes.frame_at(scene.clock);
}

const Tile& RenderContext::tile(int number, MapElement user) const {
    const Tile& found = scene.level.tiles()[number];
    report.drew_opening_tile |= scene.level.is_opening_tile(number);
    if (found.empty())
        report.missing_tiles.try_emplace(number, user);
    return found;
}

Light RenderContext::light(int sector, int shade, std::uint8_t pal, raster::BlendMode mix) const {
    // Visibility 0 fades at the usual rate, and 240 not at all.
    const double haze = (map.sectors[sector].visibility + 16) % 256 / 16.0;
    return {&scene.shading.table(pal), shade,
            haze * eye.haze * scene.level.visibility() / (1 << 19), mix,
            scene.shading.blend_for(mix)};
}

} // namespace mw::build
