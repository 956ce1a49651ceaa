#include "lint/rules/buildeng/openings.hpp"

namespace mw::lint {

OpeningFit fit_of(const MapCheck& check, int sector, build::Side side,
                  std::span<const int> far_sectors, const build::SosOffset& offset) {
    constexpr double outline_tolerance = 8;
    constexpr double height_tolerance = 255; // Less than a texel.
    const build::SurfacePlane plane = build::plane_of(check.map, sector, side);
    OpeningFit fit;
    for (const Vec2 point : check.shape.samples(sector, outline_tolerance)) {
        const Vec2 far_point = point + offset.plan;
        const auto far_sector = std::ranges::find_if(
            far_sectors, [&](int other) { return check.shape.holds(other, far_point); });
        if (far_sector == far_sectors.end()) {
            fit.uncovered = point;
            break;
        }
        const double drop =
            build::plane_of(check.map, *far_sector, opposite(side)).z_at(far_point) - offset.z -
            plane.z_at(point);
        if (std::abs(drop) > std::max(height_tolerance, std::abs(fit.height_gap))) {
            fit.unlevel_sector = *far_sector;
            fit.height_gap = side == build::Side::floor ? drop : -drop;
        }
    }
    return fit;
}

} // namespace mw::lint
