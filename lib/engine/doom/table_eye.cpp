#include "engine/doom/eye.hpp"

namespace mw::doom {
namespace {

constexpr int steps_per_turn = 8192;
constexpr int step_shift = 19; // From an Angle to its step.
constexpr int slope_steps = 2048;
constexpr Angle right_angle = 1U << 30;
constexpr Angle half_turn = 1U << 31;

double down_to(double value, double parts) {
    return std::floor(value * parts) / parts;
}

// Products are rounded down to 16 bits of fraction, and quotients towards zero.
double product(double value) {
    return down_to(value, 0x1p16);
}

double quotient(double value) {
    return std::trunc(value * 0x1p16) / 0x1p16;
}

// Sines and tangents are those of the middle of an angle's step.
struct Tables {
    Tables() {
        constexpr int quarter = steps_per_turn / 4;
        for (int step = 0; step < quarter; ++step) {
            const Vec2 ray = unit_vector((step + 0.5) / steps_per_turn);
            sines[step] = sines[2 * quarter - 1 - step] = quotient(ray.y);
            sines[2 * quarter + step] = sines[4 * quarter - 1 - step] = -quotient(ray.y);
            tangents[quarter + step] = quotient(ray.y / ray.x);
            tangents[quarter - 1 - step] = -quotient(ray.y / ray.x);
        }
        for (int slope = 0; slope <= slope_steps; ++slope)
            slope_angles[slope] = angle_of(turns_of({slope_steps, double(slope)}));

        const double focal_length = quotient(vga_focal_length / tangent(right_angle / 2));
        for (std::size_t step = 0; step < tangents.size(); ++step)
            columns[step] = std::clamp(
                raster::ceil_to_int(vga_focal_length - product(tangents[step] * focal_length)), 0,
                vga_width);
        // A column looks along the rightmost step that falls in it. Column 0 has all that are
        // further left, so its angle is also the edge of the view.
        for (int x = vga_width - 1, step = 0; x >= 0; --x) {
            while (columns[step] > x)
                ++step;
            column_angles[x] = (Angle(step) << step_shift) - right_angle;
        }
    }

    double sine(Angle angle) const { return sines[angle >> step_shift]; }
    double cosine(Angle angle) const { return sine(angle + right_angle); }
    Vec2 heading(Angle angle) const { return {cosine(angle), sine(angle)}; }
    static int half_step(Angle angle) { return (angle + right_angle) % half_turn >> step_shift; }
    double tangent(Angle angle) const { return tangents[half_step(angle)]; }

    // From the nearer axis, by a slope that is rounded down.
    Angle angle_from_axis(Vec2 way) const {
        const auto [less, more] = std::minmax({std::abs(way.x), std::abs(way.y)});
        return more > 0 ? slope_angles[static_cast<int>(less * slope_steps / more)] : 0;
    }

    Angle angle_towards(Vec2 way) const {
        Angle angle = angle_from_axis(way);
        if (std::abs(way.y) >= std::abs(way.x))
            angle = right_angle - 1 - angle;
        if (way.x < 0)
            angle = half_turn - 1 - angle;
        return way.y < 0 ? -angle : angle;
    }

    double length_of(Vec2 way) const {
        return quotient(std::max(std::abs(way.x), std::abs(way.y)) / cosine(angle_from_axis(way)));
    }

    std::array<double, steps_per_turn> sines{};
    std::array<double, steps_per_turn / 2> tangents{}; // From a right angle to the right.
    std::array<int, steps_per_turn / 2> columns{};     // The same angles on the screen.
    std::array<Angle, slope_steps + 1> slope_angles{};
    std::array<Angle, vga_width> column_angles{};
};

class TableEye final : public Eye {
public:
    TableEye(const Lens& through, const Camera& camera, const Tables& tables)
        : Eye(through, camera, tables.heading(angle_of(camera.degrees / 360))), tables_(tables),
          angle_(angle_of(camera.degrees / 360)) {}

    Columns columns_between(Vec2 left_end, Vec2 right_end) const override {
        const Angle from = tables_.angle_towards(left_end - position) - angle_;
        const Angle width = from - (tables_.angle_towards(right_end - position) - angle_);
        if (width >= half_turn)
            return {};
        // Signed, and unwrapped around the middle of the arc.
        const std::int64_t middle = static_cast<std::int32_t>(from - width / 2);
        const std::int64_t leftmost = middle + width / 2;
        return {column_at(leftmost), column_at(leftmost - width)};
    }

    WallRun measure(const Seg& seg, Columns columns) const override {
        const Angle normal = seg.angle + right_angle;
        const Angle off_normal = normal - tables_.angle_towards(seg.start - position);
        const bool starts_past_foot = off_normal < half_turn;
        const Angle skew = std::min(starts_past_foot ? off_normal : -off_normal, right_angle);
        const double reach = tables_.length_of(seg.start - position);
        const double to_foot = product(reach * tables_.sine(skew));
        WallRun run{.columns = columns,
                    .distance = product(reach * tables_.sine(right_angle - skew)),
                    .foot = seg.offset + (starts_past_foot ? -to_foot : to_foot),
                    .normal = normal};

        const int last = columns.x1 - 1;
        const double first_scale = scale_at(run, columns.x0);
        const double step =
            quotient((scale_at(run, last) - first_scale) / std::max(last - columns.x0, 1));
        run.scale = {first_scale - step * columns.x0, step};
        return run;
    }

    // Edges have 12 bits of fraction.
    ScreenLine rows_of(const WallRun& run, double height) const override {
        const int x0 = run.columns.x0;
        const double first = lens.horizon - down_to((height - z) * run.scale.at(x0), 0x1p12);
        const double step = -down_to((height - z) * run.scale.step, 0x1p12);
        return {first - step * x0, step};
    }

    double along(const WallRun& run, int x) const override {
        return run.foot - product(tables_.tangent(ray(x) - run.normal) * run.distance);
    }

    double units_per_row(double scale) const override {
        constexpr double largest_unsigned = 0x1p32 - 1;
        return std::floor(largest_unsigned / (scale * 0x1p16)) / 0x1p16;
    }

    // A span packs u and v into one word, with 10 bits of fraction each, so v carries into u.
    SpanWalk span(double height, int x, int y) const override {
        constexpr double parts = 0x1p10;
        constexpr double flat_size = 64;
        const double depth = product(std::abs(height - z) *
                                     quotient(vga_focal_length / std::abs(y + 0.5 - lens.horizon)));
        const double reach =
            product(depth * quotient(1 / std::abs(tables_.cosine(tables_.column_angles[x]))));
        const Vec2 heading = tables_.heading(ray(x));
        const Vec2 sideways = tables_.heading(angle_ - right_angle);
        const double u_step = down_to(depth * quotient(sideways.x / vga_focal_length), parts);
        const double v_step = down_to(depth * -quotient(sideways.y / vga_focal_length), parts);
        const double carry = (v_step / flat_size - std::floor(v_step / flat_size)) / parts;
        return {{down_to(position.x + product(heading.x * reach), parts), u_step + carry},
                {down_to(-position.y - product(heading.y * reach), parts), v_step},
                depth};
    }

    double bearing(int x) const override { return ray(x) / 0x1p32; }
    double held(double value) const override { return quotient(value); }

private:
    Angle ray(int x) const { return angle_ + tables_.column_angles[x]; }

    int column_at(std::int64_t angle) const {
        const std::int64_t edge = tables_.column_angles[0];
        return tables_
            .columns[Tables::half_step(static_cast<Angle>(std::clamp(angle, -edge, edge)))];
    }

    double scale_at(const WallRun& run, int x) const {
        constexpr double least = 1.0 / 256;
        constexpr double most = 64;
        const double facing = vga_focal_length * tables_.cosine(ray(x) - run.normal);
        const double depth = product(run.distance * tables_.cosine(tables_.column_angles[x]));
        return depth > 0 ? std::clamp(quotient(facing / depth), least, most) : most;
    }

    const Tables& tables_;
    Angle angle_;
};

} // namespace

std::unique_ptr<Eye> table_eye(const Lens& lens, const Camera& camera) {
    static const Tables tables;
    return std::make_unique<TableEye>(lens, camera, tables);
}

} // namespace mw::doom
