#pragma once

#include "engine/raster/ink.hpp"
#include "engine/raster/kernels.hpp"
#include "engine/raster/region.hpp"
#include "engine/raster/screen_line.hpp"

// Texture mapping for runs of pixels. A view decides what is seen where; these put it there.
// Texture coordinates are in texels, are rounded down, and repeat.
namespace mw::raster {

using kernels::Texture;

// A texture coordinate at the first pixel of a run, and what each further pixel adds.
struct Walk {
    double start;
    double step;
};

// The same walk, nudged so that rounding cannot carry it off a picture that must not repeat.
Walk confined(Walk walk, int count, int size);

// Paints the columns of one wall or sprite. Neighbouring columns often show the same texels in the
// same shade, so it keeps the last ones shaded; they must not change while it lives.
class ColumnPainter {
public:
    void paint(std::uint8_t* pixels, int count, ByteView texels, Walk v, const Ink& ink);

private:
    // Texels first to last, counted in the direction of the walk and without wrapping.
    struct Strip {
        const std::uint8_t* source = nullptr;
        std::size_t period = 0;
        const Remap* shade = nullptr;
        bool upward = false;
        int first = 0;
        int last = 0;
    };

    struct Column {
        const std::uint8_t* source = nullptr;
        const Remap* shade = nullptr;
        int count = 0;
        double start = 0;
        double step = 0;

        bool operator==(const Column&) const = default;
    };

    void paint_magnified(std::uint8_t* pixels, int count, ByteView texels, Walk v,
                         const Remap& shade);
    void shade_strip();

    Strip strip_;
    std::uint8_t shaded_[max_frame_side + kernels::slack];
    Column in_colours_;
    std::uint8_t colours_[max_frame_side]; // The last column that had to be mixed in.
};

// Paints part of a row at constant depth.
void paint_span(std::uint8_t* pixels, int count, Texture texture, Walk u, Walk v, const Ink& ink);

// Paints part of a row whose depth changes, as on a slope. The texel is at (u / w, v / w).
void paint_perspective_span(std::uint8_t* pixels, int count, Texture texture, Walk u, Walk v,
                            Walk w, const Ink& ink);

} // namespace mw::raster
