#include "engine/doom/eye.hpp"
#include "engine/doom/fixed_point.hpp"

#include <algorithm>
#include <array>

namespace mw::doom {
namespace {

// How the 320 columns and the fine angles share the view. Angles count leftward from straight
// ahead.
//
// - The frame spans the fine angle of 45 degrees to either side. That sets the focal length, which
//   is a little under 160.
// - An angle's column is the middle one, less the whole pixels in its tangent times that length.
// - A column looks along the rightmost fine angle that falls in it or to its left.
class ColumnAngles {
public:
    explicit ColumnAngles(const FineTrig& trig)
        : focal_length_(fixed_quotient(middle, trig.tangent(right_angle / 2))) {
        for (int x = 0; x < vga_width; ++x)
            angles_[x] = trig.first_angle_reaching(middle - x, focal_length_);
        for (std::size_t fine = 0; fine < columns_.size(); ++fine) {
            const double tangent = trig.tangent(fine * FineTrig::fine_angle - right_angle);
            columns_[fine] = static_cast<Row>(
                std::clamp(middle - raster::floor_to_int(tangent * focal_length_), 0, vga_width));
        }
    }

    Angle operator[](int x) const { return angles_[x]; }

    // Column 0 looks along the edge of the view, and what lies beyond either edge counts as on it.
    int column_of(std::int64_t angle) const {
        const std::int64_t edge = angles_[0];
        return columns_[(std::clamp(angle, -edge, edge) + right_angle) / FineTrig::fine_angle];
    }

private:
    static constexpr int middle = vga_width / 2;

    double focal_length_;
    std::array<Angle, vga_width> angles_{};
    std::array<Row, straight_angle / FineTrig::fine_angle>
        columns_{}; // From a right angle clockwise.
};

class FixedPointEye final : public Eye {
public:
    FixedPointEye(const Lens& through, const Camera& camera, const FineTrig& trig,
                  const ColumnAngles& column_angles)
        : Eye(through, camera, trig.heading(angle_of(camera.degrees / 360))), trig_(trig),
          column_angles_(column_angles), angle_(angle_of(camera.degrees / 360)) {}

    Columns columns_between(Vec2 left_end, Vec2 right_end) const override {
        return columns_of_box(left_end, right_end).value_or(Columns());
    }

    // The two ends subtend an arc, which is placed by its middle so that it cannot wrap.
    std::optional<Columns> columns_of_box(Vec2 left_end, Vec2 right_end) const override {
        const Angle left_bearing = trig_.bearing_of(left_end - position);
        const Angle arc = left_bearing - trig_.bearing_of(right_end - position);
        if (arc >= straight_angle)
            return std::nullopt;
        const std::int64_t middle = static_cast<std::int32_t>(left_bearing - arc / 2 - angle_);
        const std::int64_t leftmost = middle + arc / 2;
        return Columns{column_angles_.column_of(leftmost),
                       column_angles_.column_of(leftmost - arc)};
    }

    // The seg's line is known by its start and its stored angle; its end plays no part. Its scale
    // is true in the first and last columns, and changes by one rounded step in between.
    ProjectedSeg measure(const Seg& seg, Columns columns) const override {
        const Angle normal = seg.angle + right_angle;
        const auto [ahead, rightward] = resolve(seg.start - position, normal);
        ProjectedSeg run{.columns = columns,
                         .distance = ahead,
                         .foot = seg.offset - rightward,
                         .normal = normal};
        const double first = scale_at(run, columns.x0);
        const double step = fixed_quotient(scale_at(run, columns.x1 - 1) - first,
                                           std::max(columns.x1 - 1 - columns.x0, 1));
        run.scale = {first - step * columns.x0, step};
        return run;
    }

    // An edge's first row and its slope each have 12 bits of fraction.
    ScreenLine rows_of(const ProjectedSeg& run, double height) const override {
        const int x0 = run.columns.x0;
        const double first = lens.horizon - floor_to_parts((height - z) * run.scale.at(x0), 0x1p12);
        const double step = -floor_to_parts((height - z) * run.scale.step, 0x1p12);
        return {first - step * x0, step};
    }

    double along(const ProjectedSeg& run, int x) const override {
        return run.foot - fixed_product(trig_.tangent(ray(x) - run.normal), run.distance);
    }

    // The reciprocal, but a whole one falls short by its last bit.
    double units_per_row(double scale) const override {
        return std::floor((0x1p32 - 1) / (scale * 0x1p16)) / 0x1p16;
    }

    // A span's u and v have 10 bits of fraction, and each time that v wraps, u gains its last bit.
    SpanWalk span(double height, int x, int y) const override {
        constexpr double parts = 0x1p10;
        constexpr double flat_size = 64;
        const double depth =
            fixed_product(std::abs(height - z),
                          fixed_quotient(vga_focal_length, std::abs(y + 0.5 - lens.horizon)));
        const double range =
            fixed_product(depth, fixed_quotient(1, std::abs(trig_.cosine(column_angles_[x]))));
        const Vec2 heading = trig_.heading(ray(x));
        const Vec2 sideways = trig_.heading(angle_ - right_angle);
        const auto step_of = [&](double component) {
            return floor_to_parts(depth * fixed_quotient(component, vga_focal_length), parts);
        };
        const double v_step = step_of(-sideways.y);
        const double carry = (v_step / flat_size - std::floor(v_step / flat_size)) / parts;
        return {{floor_to_parts(position.x + fixed_product(heading.x, range), parts),
                 step_of(sideways.x) + carry},
                {floor_to_parts(-position.y - fixed_product(heading.y, range), parts), v_step},
                depth};
    }

    double bearing(int x) const override { return ray(x) / 0x1p32; }
    double held(double value) const override { return fixed_quotient(value); }

private:
    struct Components {
        double ahead;
        double rightward;
    };

    Angle ray(int x) const { return angle_ + column_angles_[x]; }

    // `way` for someone who faces `axis`, by its rounded length and bearing. Left and right round
    // alike, and what is behind counts as abreast.
    Components resolve(Vec2 way, Angle axis) const {
        const std::int64_t clockwise = static_cast<std::int32_t>(axis - trig_.bearing_of(way));
        const auto aside =
            static_cast<Angle>(std::min<std::int64_t>(std::abs(clockwise), right_angle));
        const auto share = [length = trig_.length_of(way), this](Angle angle) {
            return fixed_product(length, trig_.sine(angle));
        };
        return {share(right_angle - aside), clockwise < 0 ? -share(aside) : share(aside)};
    }

    // The focal length over the depth at which a column's ray meets the line, within limits.
    double scale_at(const ProjectedSeg& run, int x) const {
        constexpr double least = 1.0 / 256;
        constexpr double most = 64;
        const double dividend = vga_focal_length * trig_.cosine(ray(x) - run.normal);
        const double divisor = fixed_product(run.distance, trig_.cosine(column_angles_[x]));
        return divisor > 0 ? std::clamp(fixed_quotient(dividend, divisor), least, most) : most;
    }

    const FineTrig& trig_;
    const ColumnAngles& column_angles_;
    Angle angle_;
};

} // namespace

std::unique_ptr<Eye> fixed_point_eye(const Lens& lens, const Camera& camera) {
    static const ColumnAngles column_angles(FineTrig::get());
    return std::make_unique<FixedPointEye>(lens, camera, FineTrig::get(), column_angles);
}

} // namespace mw::doom
