#include "engine/raster/paint.hpp"

#include <cmath>

namespace mw::raster {
namespace {

// A walk seen from the side on which it goes up: texel n of a falling walk is counted as -1 - n.
struct RisingWalk {
    explicit RisingWalk(TexelWalk walk)
        : falling(walk.step < 0), step(std::abs(walk.step)),
          place(falling ? ~to_fixed(walk.start) : to_fixed(walk.start)) {}

    Stride stride() const {
        return {static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(step * fixed_one)};
    }
    double fraction() const { return static_cast<std::uint32_t>(place) / fixed_one; }
    // Back from this walk's own direction to the texture's. `start` counts from its first texel.
    TexelWalk on_texture(double start, double new_step) const {
        const double from = static_cast<std::int32_t>(place >> 32) + start;
        return falling ? TexelWalk{-from, -new_step} : TexelWalk{from, new_step};
    }

    bool falling;
    double step;
    std::uint64_t place;
};

} // namespace

SpanPainter::SpanPainter(Texture texture)
    : texture_(texture), per_column_(1.0 / texture.width), per_row_(1.0 / texture.height) {}

// A straight walk enters a new texel each time u or v passes a whole number, so the texels that it
// meets can be numbered by the sum of the two. They form a walk themselves, whose steps add up to
// one. Where that is much the shorter, it is sampled as a strip and stretched over the run.
void SpanPainter::paint(Run run, TexelWalk u, TexelWalk v, const DrawStyle& style) {
    constexpr int least_saving = 24;            // In texels sampled.
    constexpr double off_the_grid = 1.0 / 4096; // A walk along a texel's very edge meets no others.
    Span& span = batch_[waiting_++];
    span.run = run;
    span.style = style;
    span.strip_length = 0;
    const double density = std::abs(u.step) + std::abs(v.step);
    if (density > 0 && density < 0.85 && (1 - density) * run.count > least_saving) {
        const RisingWalk a({u.start + off_the_grid, u.step});
        const RisingWalk b({v.start + off_the_grid, v.step});
        const double share = a.step / density;
        // Texel n of the strip is the one that holds the point where the fractions add up to n + 1.
        const double lead = 1 - a.fraction() - b.fraction();
        u = a.on_texture(a.fraction() + lead * share, share);
        v = b.on_texture(b.fraction() + lead * (1 - share), 1 - share);
        span.strip_length = static_cast<int>(density * run.count) + 3;
        span.a = a.stride();
        span.b = b.stride();
    }
    span.u = phase_of(u, per_column_);
    span.v = phase_of(v, per_row_);
    if (waiting_ == batch_size)
        flush();
}

void SpanPainter::paint(Run run, TexelWalk u, TexelWalk v, TexelWalk w,
                        const DrawStyle& style) const {
    // Floats keep their precision if the walk is moved to start within the first repeat.
    const auto ramp_of = [&, depth = 1 / w.start](TexelWalk walk, double per_texel) {
        const double repeats = floor_to_int(walk.start * per_texel * depth);
        return FloatWalk{float(walk.start * per_texel - repeats * w.start),
                         float(walk.step * per_texel - repeats * w.step)};
    };
    paint_perspective(run, texture_, ramp_of(u, per_column_), ramp_of(v, per_row_),
                      {float(w.start), float(w.step)}, style);
}

} // namespace mw::raster
