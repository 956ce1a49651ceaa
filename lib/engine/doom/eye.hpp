#pragma once

#include "doom/nodes.hpp"
#include "engine/raster/paint.hpp"

#include <optional>

namespace mw::doom {

using raster::Region;
using raster::Row;
using raster::ScreenLine;

inline constexpr int vga_width = 320;
inline constexpr int vga_height = 200;
inline constexpr double vga_focal_length = 160;

struct Camera {
    Vec2 position;
    double z = 0;
    double degrees = 0; // Anticlockwise from east.
};

// At 320x200 it is the engine's. Any other frame shows what ports show: the same view in its middle
// 4:3, with everything 1.2 times as tall, and more to either side if it is wider.
struct Lens {
    Lens(int frame_width, int frame_height);

    int width;
    int height;
    bool is_vga;
    double x_scale; // Pixels to a map unit at depth 1.
    double y_scale;
    double centre; // The column that looks straight ahead.
    double horizon;
    std::vector<double> column_turns; // How far to the left each column looks.
};

// From x0 up to x1.
struct Columns {
    int x0 = 0;
    int x1 = 0;

    bool empty() const { return x0 >= x1; }
    // Those that are in both.
    friend Columns operator&(Columns a, Columns b) {
        return {std::max(a.x0, b.x0), std::min(a.x1, b.x1)};
    }
};

// Some columns of a seg, as the eye has them.
struct ProjectedSeg {
    Columns columns;
    ScreenLine scale; // Rows to a map unit.
    double distance;  // From the eye to the seg's line.
    double foot;      // How far along the side the point nearest to the eye lies.
    Angle normal;     // From the eye towards that point.
    ScreenLine slide; // How far beyond it each column meets the side, times scale / distance.
};

struct SpanWalk {
    raster::TexelWalk u;
    raster::TexelWalk v;
    double depth;
};

// Turns places on the map into places on the screen.
class Eye {
public:
    Eye(const Lens& through, const Camera& camera, Vec2 heading)
        : lens(through), position(camera.position), z(camera.z), forward(heading),
          right(-quarter_turn(heading)),
          left_edge_(-right - forward * (0.51 * through.width / through.x_scale)),
          right_edge_(left_edge_ + right * 2) {}
    virtual ~Eye() = default;

    // A quick test that spares most of what faces away or lies aside from being projected. It
    // leaves a margin for any eye's rounding, and passes what the eye is close enough to stand
    // between.
    bool surely_misses(Vec2 left_end, Vec2 right_end) const {
        const Vec2 from = left_end - position;
        const Vec2 to = right_end - position;
        const auto beyond = [&](Vec2 edge) { return std::min(dot(from, edge), dot(to, edge)); };
        const double aside = std::max(beyond(left_edge_), beyond(right_edge_));
        const double behind = std::max(cross(from, to), beyond(-forward));
        return std::min(dot(from, to), std::max(aside, behind)) > 0;
    }

    // Those that show something from `left_end` to `right_end`. None if it faces away.
    virtual Columns columns_between(Vec2 left_end, Vec2 right_end) const = 0;
    // The same for the outermost corners of a box. Nothing if they are half a turn or more apart.
    virtual std::optional<Columns> columns_of_box(Vec2 left_end, Vec2 right_end) const = 0;
    virtual ProjectedSeg measure(const Seg& seg, Columns columns) const = 0;
    // Where a height on the wall lies, in rows.
    virtual ScreenLine rows_of(const ProjectedSeg& run, double height) const = 0;
    // How far along its side the wall is met by column x.
    virtual double along(const ProjectedSeg& run, int x) const = 0;
    // The map units that a row covers at a scale.
    virtual double units_per_row(double scale) const = 0;
    // A flat's texels along row y, from column x on.
    virtual SpanWalk span(double height, int x, int y) const = 0;
    // The angle at which column x looks, in whole turns.
    virtual double bearing(int x) const = 0;
    // `value` as precisely as this eye can hold it.
    virtual double held(double value) const = 0;

    const Lens& lens;
    const Vec2 position;
    const double z;
    const Vec2 forward;
    const Vec2 right;

private:
    const Vec2 left_edge_; // Normals, pointing out of the view.
    const Vec2 right_edge_;
};

std::unique_ptr<Eye> exact_eye(const Lens& lens, const Camera& camera);

// One that rounds as engine/doom/fixed_point.hpp says. The lens must be 320x200.
std::unique_ptr<Eye> fixed_point_eye(const Lens& lens, const Camera& camera);

} // namespace mw::doom
