#include "engine/doom/planes.hpp"

namespace mw::doom {

Planes::Planes(const RenderContext& context)
    : context_(context), first_by_key_(context.level.key_count(), -1) {
    constexpr int usual_count = 128;
    visplanes_.reserve(usual_count);
}

int Planes::find(const DrawnPlane& look, int sector) {
    int& first = first_by_key_[look.key];
    if (first < 0) {
        first = static_cast<int>(visplanes_.size());
        visplanes_.push_back({&look, sector});
    }
    return first;
}

bool Planes::Visplane::overlaps(const Region& other) const {
    for (int x = std::max(columns.x0, other.x0); x < std::min(columns.x1, other.x1); ++x)
        if (top[x] != bottom[x])
            return true;
    return false;
}

int Planes::add(int visplane, const Region& region) {
    if (visplanes_[visplane].overlaps(region)) {
        const Visplane taken = visplanes_[visplane];
        visplane = static_cast<int>(visplanes_.size());
        visplanes_.push_back({taken.look, taken.sector});
    }
    const Region pixels = region.trimmed();
    if (pixels.empty())
        return visplane;

    Visplane& plane = visplanes_[visplane];
    if (plane.columns.empty()) {
        plane.columns = {pixels.x0, pixels.x0};
        for (Row** edge : {&plane.top, &plane.bottom})
            *edge = context_.frame.scratch().allot(0, context_.frame.width());
    }
    for (const auto& [to, from] :
         {std::pair(plane.top, pixels.top), std::pair(plane.bottom, pixels.bottom)}) {
        // The columns between the old ones and the new hold nothing.
        std::fill(to + std::min(pixels.x1, plane.columns.x0), to + plane.columns.x0, 0);
        std::fill(to + plane.columns.x1, to + std::max(pixels.x0, plane.columns.x1), 0);
        std::copy(from + pixels.x0, from + pixels.x1, to + pixels.x0);
    }
    plane.columns = {std::min(plane.columns.x0, pixels.x0), std::max(plane.columns.x1, pixels.x1)};
    return visplane;
}

void Planes::paint() const {
    // Skies go down columns as walls do, so they come before the frame is turned into rows.
    for (const Visplane& plane : visplanes_)
        if (!plane.columns.empty() && plane.look->is_sky())
            paint_sky(plane);
    for (const Visplane& plane : visplanes_)
        if (!plane.columns.empty() && !plane.look->is_sky())
            paint_flat(plane);
}

void Planes::paint_sky(const Visplane& plane) const {
    constexpr int columns_per_turn = 1024;
    const Sky& sky = context_.level.skies()[plane.look->sky];
    const Picture* picture = context_.picture(Surface::wall, sky.texture, TileUse::sky,
                                              {MapElement::sector, plane.sector});
    if (picture == nullptr)
        return;
    picture = &context_.level.art().as_solid(sky.texture, *picture);
    const int period = context_.period(*picture);
    const double units_per_row = vga_focal_length / context_.eye.lens.y_scale;
    const raster::DrawStyle style{&context_.level.art().light_map(0)};

    const Region region = plane.region();
    const raster::Pixels pixels = context_.frame.columns(region);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        if (region.height(x) == 0)
            continue;
        const int turned =
            raster::floor_to_int((context_.eye.bearing(x) + sky.turn) * columns_per_turn);
        const int column = raster::wrap(sky.is_flipped ? -1 - turned : turned, period);
        painter.paint({pixels[x] + region.top[x], region.height(x)},
                      column_of(picture->pixels, *picture, column),
                      context_.walk_down(sky.row_at_horizon, units_per_row, region.top[x]), style);
    }
}

void Planes::paint_flat(const Visplane& plane) const {
    const DrawnPlane& look = *plane.look;
    const Picture& flat = *context_.picture(Surface::flat, look.flat, TileUse::surface,
                                            {MapElement::sector, plane.sector});
    raster::SpanPainter painter({flat.pixels.data(), flat.width, flat.height});
    const Light light(context_.level.art(), context_.eye.lens, look.light);
    const raster::Pixels pixels = context_.frame.rows(plane.region());
    for (const auto [y, x0, x1] : rows_of(plane.region())) {
        const SpanWalk walk = context_.eye.span(look.height, x0, y);
        painter.paint({pixels[y] + x0, x1 - x0}, walk.u, walk.v, {&light.at_depth(walk.depth)});
    }
}

} // namespace mw::doom
