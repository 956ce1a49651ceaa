#pragma once

#include <cstdint>

// The inner loops, compiled for each instruction set and chosen at run time. They use integers and
// correctly rounded floats only, so every processor gives the same pixels.
namespace mw::raster::kernels {

// Kernels may read and write this many elements past the end of a scratch array.
inline constexpr int slack = 64;
// The stretching kernels need at least this many pixels.
inline constexpr int stretch_lanes = 16;

// A place that advances by the same amount at each pixel, in 2^-32 texels.
struct Stride {
    std::uint64_t place;
    std::uint32_t step;
};

// Magnifies a strip of shaded texels: pixel i gets strip[a], or strip[a + b], where a and b are the
// whole texels that each stride has reached. The steps must add up to less than 7/8.
void stretch(std::uint8_t* pixels, int count, const std::uint8_t* strip, Stride a);
void stretch(std::uint8_t* pixels, int count, const std::uint8_t* strip, Stride a, Stride b);

// A texture coordinate in 2^-32 of the texture's size, so that overflow wraps it.
struct Phase {
    std::uint32_t place;
    std::uint32_t step;
};

struct Texture {
    const std::uint8_t* columns;
    int width;
    int height;
};

// Shades the texels along a straight walk across a repeating texture.
void sample(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade, Phase u,
            Phase v);

struct Ramp {
    float start;
    float step;
};

// The same in perspective: the walk is at (u / w, v / w) times the texture's size.
void sample(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade, Ramp u,
            Ramp v, Ramp w);

// Sets rows[i] to the whole part of `edge` at i, held from low[i] to high[i].
void trace(std::int16_t* rows, int count, Ramp edge, const std::int16_t* low,
           const std::int16_t* high);

// Mixes in those of `colours` that are not `hole`, through a table of 256 by 256.
void blend(std::uint8_t* pixels, int count, const std::uint8_t* colours, std::uint8_t hole,
           const std::uint8_t* table, bool colour_picks_row);

// Copies those of `colours` that are not `hole`.
void overlay(std::uint8_t* pixels, int count, const std::uint8_t* colours, std::uint8_t hole);

} // namespace mw::raster::kernels
