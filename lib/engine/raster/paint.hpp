#pragma once

#include "engine/raster/kernels.hpp"
#include "engine/raster/region.hpp"
#include "engine/raster/screen_line.hpp"

#include <bit>
#include <utility>

// Texture mapping for runs of pixels. A view decides what is seen where; these put it there.
// Texture coordinates are in texels, are rounded down, and repeat.
namespace mw::raster {

// A texture coordinate at the first pixel of a run, and what each further pixel adds.
struct TexelWalk {
    double start;
    double step;
};

// The same walk, nudged so that rounding cannot carry it off a picture that must not repeat.
inline TexelWalk confined(TexelWalk walk, int count, int size) {
    constexpr double margin = 1.0 / 128;
    const double end = walk.start + walk.step * (count - 1);
    if (std::min(walk.start, end) >= margin && std::max(walk.start, end) <= size - margin)
        return walk;
    const double start = std::clamp(walk.start, margin, size - margin);
    return {start, count > 1 ? (std::clamp(end, margin, size - margin) - start) / (count - 1) : 0};
}

// `per_texel` is the reciprocal of the texture's size.
inline Phase phase_of(TexelWalk walk, double per_texel) {
    // The low 32 bits of a double of this size are its fraction.
    const auto fraction = [](double repeats) {
        return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(repeats + 0x1.8p20));
    };
    return {fraction(walk.start * per_texel), fraction(walk.step * per_texel)};
}

// The painters work out a batch of runs before they paint any, so that the processor can overlap
// the arithmetic. Pixels change, in order, by the end of the painter's life; until then the texels
// and the frame's layout must stay as they are.
inline constexpr int batch_size = 64;

class ColumnPainter {
public:
    ColumnPainter() = default;
    ColumnPainter(const ColumnPainter&) = delete;
    ColumnPainter& operator=(const ColumnPainter&) = delete;
    ~ColumnPainter() { flush(); }

    void paint(Run run, ByteView texels, TexelWalk v, const DrawStyle& style);

private:
    void flush() { paint_columns({batch_, std::exchange(waiting_, 0)}); }

    int period_ = 1; // Of the last column.
    double per_texel_ = 1;
    std::size_t waiting_ = 0;
    Column batch_[batch_size];
};

inline void ColumnPainter::paint(Run run, ByteView texels, TexelWalk v, const DrawStyle& style) {
    if (std::ssize(texels) != period_) {
        period_ = static_cast<int>(texels.size());
        per_texel_ = 1.0 / period_;
    }
    // Stretching pays where the texels to shade are few beside the pixels. The more a column is
    // magnified, the more of its neighbours share its strip.
    constexpr int few_pixels = 16;
    constexpr double rounding = 1e-3;
    const double density = std::abs(v.step);
    const bool stretches = run.count > few_pixels && period_ <= longest_strip &&
                           density < steepest_stretch - rounding &&
                           period_ * std::min(density, 1.0) < 3 * run.count;
    Column column{run, style, texels.data(), period_, Column::sample, phase_of(v, per_texel_)};
    if (stretches && v.step < 0) {
        column.method = Column::stretch_upward;
        column.v = {~column.v.place, -column.v.step};
    } else if (stretches) {
        column.method = Column::stretch;
    }
    batch_[waiting_++] = column;
    if (waiting_ == batch_size)
        flush();
}

// For the rows of one floor, ceiling or flat sprite.
class SpanPainter {
public:
    explicit SpanPainter(Texture texture);
    SpanPainter(const SpanPainter&) = delete;
    SpanPainter& operator=(const SpanPainter&) = delete;
    ~SpanPainter() { flush(); }

    // At constant depth.
    void paint(Run run, TexelWalk u, TexelWalk v, const DrawStyle& style);
    // Where the depth changes, as on a slope. The texel is at (u / w, v / w).
    void paint(Run run, TexelWalk u, TexelWalk v, TexelWalk w, const DrawStyle& style) const;

private:
    void flush() { paint_spans(texture_, {batch_, std::exchange(waiting_, 0)}); }

    Texture texture_;
    double per_column_;
    double per_row_;
    std::size_t waiting_ = 0;
    Span batch_[batch_size];
};

} // namespace mw::raster
