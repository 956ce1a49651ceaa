#include "engine/raster/paint.hpp"

#include <cmath>

namespace mw::raster {
namespace {

constexpr double two_to_32 = 4294967296.0;

// Below this many texels a pixel, shading each texel once and stretching beats sampling each pixel.
constexpr double stretch_below = 0.85;

// With 32 bits of fraction. Only a damaged map gives a value too large for that.
std::uint64_t to_fixed(double value) {
    return std::abs(value) < (1 << 30) ? static_cast<std::int64_t>(value * two_to_32) : 0;
}

inline kernels::Phase phase_of(Walk walk, int size) {
    const double scale = 1.0 / size;
    return {static_cast<std::uint32_t>(to_fixed(walk.start * scale)),
            static_cast<std::uint32_t>(to_fixed(walk.step * scale))};
}

// A walk seen from the side on which it goes up: texel n of a falling walk is counted as -1 - n.
struct Ascent {
    explicit Ascent(Walk walk)
        : falling(walk.step < 0), step(std::abs(walk.step)),
          place(falling ? ~to_fixed(walk.start) : to_fixed(walk.start)) {}

    int first_texel() const { return static_cast<std::int32_t>(place >> 32); }
    // Counted from the start of texel `origin`.
    kernels::Stride stride_from(int origin) const {
        return {place - (static_cast<std::uint64_t>(origin) << 32),
                static_cast<std::uint32_t>(step * two_to_32)};
    }
    double fraction() const { return static_cast<std::uint32_t>(place) / two_to_32; }
    // Back from this walk's own direction to the texture's.
    Walk on_texture(double start, double new_step) const {
        const double from = first_texel() + start;
        return falling ? Walk{-from, -new_step} : Walk{from, new_step};
    }

    bool falling;
    double step;
    std::uint64_t place;
};

void mix_in(std::uint8_t* pixels, int count, const std::uint8_t* colours, const Ink& ink) {
    if (ink.mix == Mix::masked)
        kernels::overlay(pixels, count, colours, ink.hole);
    else
        kernels::blend(pixels, count, colours, ink.hole, ink.blend->data(),
                       ink.mix == Mix::blended_in_reverse);
}

// Has `draw` paint a solid run, in place if the ink is solid and otherwise aside, to be mixed in.
template <typename Draw>
[[gnu::always_inline]] inline void paint_with(std::uint8_t* pixels, int count, const Ink& ink,
                                              Draw draw) {
    std::uint8_t colours[max_frame_side];
    draw(ink.mix == Mix::solid ? pixels : colours);
    if (ink.mix != Mix::solid)
        mix_in(pixels, count, colours, ink);
}

inline void sample_column(std::uint8_t* pixels, int count, ByteView texels, kernels::Phase v,
                          const Remap& shade) {
#pragma GCC unroll 4
    for (int i = 0; i < count; ++i, v.place += v.step)
        pixels[i] = shade[texels[v.place * std::uint64_t{texels.size()} >> 32]];
}

// A straight walk enters a new texel each time u or v passes a whole number, so the texels that it
// meets can be numbered by the sum of the two. They form a walk themselves, whose steps add up to
// one. That short strip is shaded, and then stretched over the span.
void paint_magnified_span(std::uint8_t* pixels, int count, Texture texture, Walk along_u,
                          Walk along_v, const Remap& shade) {
    constexpr double off_the_grid = 1.0 / 4096; // A walk along a texel's very edge meets no others.
    const Ascent u({along_u.start + off_the_grid, along_u.step});
    const Ascent v({along_v.start + off_the_grid, along_v.step});
    const double sum = u.step + v.step;
    const double share = u.step / sum;
    // Texel n of the strip is the one that holds the point where the fractions add up to n + 1.
    const double lead = 1 - u.fraction() - v.fraction();
    const Walk strip_u = u.on_texture(u.fraction() + lead * share, share);
    const Walk strip_v = v.on_texture(v.fraction() + lead * (1 - share), 1 - share);

    std::uint8_t strip[max_frame_side + kernels::slack];
    kernels::sample(strip, static_cast<int>(sum * count) + 3, texture, shade.data(),
                    phase_of(strip_u, texture.width), phase_of(strip_v, texture.height));
    kernels::stretch(pixels, count, strip, u.stride_from(u.first_texel()),
                     v.stride_from(v.first_texel()));
}

} // namespace

Walk confined(Walk walk, int count, int size) {
    constexpr double margin = 1.0 / 128;
    const double end = walk.start + walk.step * (count - 1);
    if (std::min(walk.start, end) >= margin && std::max(walk.start, end) <= size - margin)
        return walk;
    const double start = std::clamp(walk.start, margin, size - margin);
    return {start, count > 1 ? (std::clamp(end, margin, size - margin) - start) / (count - 1) : 0};
}

void ColumnPainter::paint(std::uint8_t* pixels, int count, ByteView texels, Walk v,
                          const Ink& ink) {
    std::uint8_t* const out = ink.mix == Mix::solid ? pixels : colours_;
    // A sprite that faces the eye shows the very same column several times over.
    const Column column{texels.data(), ink.shade, count, v.start, v.step};
    if (out == pixels || column != in_colours_) {
        if (count >= kernels::stretch_lanes && std::abs(v.step) < stretch_below)
            paint_magnified(out, count, texels, v, *ink.shade);
        else
            sample_column(out, count, texels, phase_of(v, static_cast<int>(texels.size())),
                          *ink.shade);
    }
    if (out != pixels) {
        in_colours_ = column;
        mix_in(pixels, count, colours_, ink);
    }
}

inline void ColumnPainter::paint_magnified(std::uint8_t* pixels, int count, ByteView texels, Walk v,
                                           const Remap& shade) {
    const Ascent ascent(v);
    const int first = ascent.first_texel();
    const int last = first + static_cast<int>(ascent.step * count) + 1;
    if (strip_.source != texels.data() || strip_.period != texels.size() ||
        strip_.shade != &shade || strip_.upward != ascent.falling || strip_.first > first ||
        strip_.last < last) {
        constexpr int spare = 2; // The next column reaches a little further, more often than not.
        strip_ = {texels.data(),  texels.size(), &shade,
                  ascent.falling, first - spare, last + spare};
        shade_strip();
    }
    kernels::stretch(pixels, count, shaded_, ascent.stride_from(strip_.first));
}

void ColumnPainter::shade_strip() {
    const int period = static_cast<int>(strip_.period);
    const int length = strip_.last - strip_.first + 1;
    const std::uint8_t* const shade = strip_.shade->data();
    const std::uint8_t* const source = strip_.source;
    const auto shade_texel = [shade](std::uint8_t texel) { return shade[texel]; };

    // One period is shaded in the texture's own order; any more are copies of it.
    const int distinct = std::min(length, period);
    const int lowest = wrap(strip_.upward ? -strip_.first - distinct : strip_.first, period);
    const int before_wrap = std::min(distinct, period - lowest);
    std::transform(source + lowest, source + lowest + before_wrap, shaded_, shade_texel);
    std::transform(source, source + distinct - before_wrap, shaded_ + before_wrap, shade_texel);
    if (strip_.upward)
        std::reverse(shaded_, shaded_ + distinct);
    for (int done = distinct; done < length; done *= 2)
        std::copy_n(shaded_, std::min(done, length - done), shaded_ + done);
}

void paint_span(std::uint8_t* pixels, int count, Texture texture, Walk u, Walk v, const Ink& ink) {
    paint_with(pixels, count, ink, [&](std::uint8_t* out) {
        const double density = std::abs(u.step) + std::abs(v.step);
        if (count >= 2 * kernels::stretch_lanes && density < stretch_below && density > 0)
            paint_magnified_span(out, count, texture, u, v, *ink.shade);
        else
            kernels::sample(out, count, texture, ink.shade->data(), phase_of(u, texture.width),
                            phase_of(v, texture.height));
    });
}

void paint_perspective_span(std::uint8_t* pixels, int count, Texture texture, Walk u, Walk v,
                            Walk w, const Ink& ink) {
    // Floats keep their precision if the walk is moved to start within the first repeat.
    const auto ramp_of = [&](Walk walk, int size) {
        const double repeats = floor_to_int(walk.start / (w.start * size));
        return kernels::Ramp{float(walk.start / size - repeats * w.start),
                             float(walk.step / size - repeats * w.step)};
    };
    paint_with(pixels, count, ink, [&](std::uint8_t* out) {
        kernels::sample(out, count, texture, ink.shade->data(), ramp_of(u, texture.width),
                        ramp_of(v, texture.height), {float(w.start), float(w.step)});
    });
}

} // namespace mw::raster
