#include "engine/doom/eye.hpp"

namespace mw::doom {
namespace {

class ExactEye final : public Eye {
public:
    ExactEye(const Lens& through, const Camera& camera)
        : Eye(through, camera, unit_vector(camera.degrees / 360)), turns_(camera.degrees / 360) {}

    Columns columns_between(Vec2 left_end, Vec2 right_end) const override {
        const Vec2 from = left_end - position;
        const Vec2 to = right_end - position;
        if (cross(from, to) >= 0 || (dot(from, forward) <= 0 && dot(to, forward) <= 0))
            return {};
        return {column_of(from, 0), column_of(to, lens.width)};
    }

    std::optional<Columns> columns_of_box(Vec2 left_end, Vec2 right_end) const override {
        if (cross(left_end - position, right_end - position) >= 0)
            return std::nullopt;
        return columns_between(left_end, right_end);
    }

    ProjectedSeg measure(const Seg& seg, Columns columns) const override {
        constexpr double least_distance = 1.0 / 256;
        const Vec2 way = seg.end - seg.start;
        const Vec2 unit = way * (1 / length(way));
        const Vec2 normal = quarter_turn(unit);
        const double distance = std::max(dot(seg.start - position, normal), least_distance);
        const double magnification = lens.y_scale / distance;
        return {.columns = columns,
                .scale = along_rays(normal) * magnification,
                .distance = distance,
                .foot = seg.offset + dot(position - seg.start, unit),
                .slide = along_rays(unit) * magnification};
    }

    ScreenLine rows_of(const ProjectedSeg& run, double height) const override {
        return run.scale * (z - height) + lens.horizon;
    }

    double along(const ProjectedSeg& run, int x) const override {
        return run.foot + run.distance * run.slide.at(x) / run.scale.at(x);
    }

    double units_per_row(double scale) const override {
        constexpr double least_scale = 1.0 / 4096;
        return 1 / std::max(scale, least_scale);
    }

    SpanWalk span(double height, int x, int y) const override {
        const double depth =
            lens.y_scale * std::abs(height - z) / std::max(std::abs(y - lens.horizon), 0.5);
        const Vec2 step = right * (depth / lens.x_scale);
        const Vec2 start = position + forward * depth + step * (x - lens.centre);
        return {{start.x, step.x}, {-start.y, -step.y}, depth};
    }

    double bearing(int x) const override { return turns_ + lens.column_turns[x]; }
    double held(double value) const override { return value; }

private:
    // The first column to the right of a point.
    int column_of(Vec2 from_eye, int if_behind) const {
        const double depth = dot(from_eye, forward);
        if (depth <= 0)
            return if_behind;
        return std::clamp(
            raster::ceil_to_int(lens.centre + lens.x_scale * dot(from_eye, right) / depth), 0,
            lens.width);
    }

    // How far each column's ray goes in a direction, for one unit of depth.
    ScreenLine along_rays(Vec2 direction) const {
        const double sideways = dot(direction, right) / lens.x_scale;
        return {dot(direction, forward) - lens.centre * sideways, sideways};
    }

    double turns_;
};

} // namespace

// The engine samples a pixel at its top left corner, and ports at its centre.
Lens::Lens(int frame_width, int frame_height)
    : width(frame_width), height(frame_height), is_vga(width == vga_width && height == vga_height),
      x_scale(is_vga ? vga_focal_length : std::min<double>(width, height * 4.0 / 3) / 2),
      y_scale(is_vga ? vga_focal_length : x_scale * 1.2), centre(width / 2.0 - (is_vga ? 0 : 0.5)),
      horizon(height / 2.0 - (is_vga ? 0 : 0.5)) {
    column_turns.reserve(width);
    for (int x = 0; x < width; ++x)
        column_turns.push_back(turns_of({x_scale, centre - x}));
}

std::unique_ptr<Eye> exact_eye(const Lens& lens, const Camera& camera) {
    return std::make_unique<ExactEye>(lens, camera);
}

} // namespace mw::doom
