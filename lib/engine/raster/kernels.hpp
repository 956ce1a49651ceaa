#pragma once

#include "engine/raster/draw_style.hpp"
#include "engine/raster/region.hpp"

// The inner loops, compiled for each instruction set and chosen at run time. They use integers and
// correctly rounded floats only, so every processor gives the same pixels.
namespace mw::raster {

// Pixels side by side in memory, with `slack` after them.
struct Run {
    std::uint8_t* pixels;
    int count;
};

struct Texture {
    const std::uint8_t* columns;
    int width;
    int height;
};

// A texture coordinate in 2^-32 of the texture's size, so that overflow wraps it.
struct Phase {
    std::uint32_t place;
    std::uint32_t step;
};

// A place within one texel, and what each pixel adds to it, in 2^-32 texels.
struct Stride {
    std::uint32_t place;
    std::uint32_t step;
};

struct FloatWalk {
    float start;
    float step;
};

// A walk down one repeating column of texels. To sample it is to fetch and shade each pixel's
// texel. To stretch it is to shade each texel once, as a strip, and shuffle that into place.
struct Column {
    enum Method { sample, stretch, stretch_upward };

    Run run;
    DrawStyle style;
    const std::uint8_t* texels;
    int period;
    Method method;
    Phase v; // Counted from the last texel if upward.
};
// What can be stretched: the most texels in a column, and more than it can have in a pixel.
inline constexpr int longest_strip = 2048;
inline constexpr int steepest_stretch = 4;

// A straight walk across a repeating texture, sampled into the run or else into a strip. Then each
// pixel is strip[a + b], for the whole texels that those strides have reached. Their steps must add
// up to less than 7/8.
struct Span {
    Run run;
    DrawStyle style;
    Phase u;
    Phase v;
    int strip_length;
    Stride a;
    Stride b;
};

void paint_columns(std::span<const Column> columns);
void paint_spans(const Texture& texture, std::span<const Span> spans);
// Samples a walk that is at (u / w, v / w) times the texture's size.
void paint_perspective(Run run, const Texture& texture, FloatWalk u, FloatWalk v, FloatWalk w,
                       const DrawStyle& style);

} // namespace mw::raster
