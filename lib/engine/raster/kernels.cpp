#include "engine/raster/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/raster/kernels.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::raster::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes16 = hn::Full128<std::uint8_t>;
using Words8 = hn::Full128<std::uint16_t>;

// Which texel each of 16 pixels shows, counted from the first pixel's. Places have 12 bits of
// fraction, which leaves 4 for the texel.
class LaneSteps {
public:
    explicit LaneSteps(Stride stride) : stride_(stride) {
        const Words8 d;
        const auto step = hn::Set(d, static_cast<std::uint16_t>(stride.step >> 16));
        const auto even_pixels = hn::ShiftLeft<13>(hn::Iota(d, 0));
        even_ = hn::MulHigh(even_pixels, step);
        odd_ = hn::MulHigh(hn::Add(even_pixels, hn::Set(d, 1 << 12)), step);
    }

    HWY_INLINE std::uint64_t first_texel(std::uint64_t pixel) const { return place(pixel) >> 32; }

    HWY_INLINE hn::Vec<Bytes16> later_texels(std::uint64_t pixel) const {
        const Words8 d;
        const auto fraction = hn::Set(d, static_cast<std::uint32_t>(place(pixel)) >> 20);
        const auto in_low_byte = hn::ShiftRight<12>(hn::Add(even_, fraction));
        const auto in_high_byte = hn::ShiftRight<4>(hn::Add(odd_, fraction));
        return hn::BitCast(Bytes16(), hn::OrAnd(in_low_byte, in_high_byte, hn::Set(d, 0x0F00)));
    }

private:
    HWY_INLINE std::uint64_t place(std::uint64_t pixel) const {
        return stride_.place + pixel * stride_.step;
    }

    Stride stride_;
    hn::Vec<Words8> even_;
    hn::Vec<Words8> odd_;
};

// Visits 16 pixels at a time; the last group overlaps the one before it rather than overrun.
template <typename Group>
HWY_INLINE void for_each_group(int count, const Group& group) {
    for (int first = 0; first < count - stretch_lanes; first += stretch_lanes)
        group(first);
    group(count - stretch_lanes);
}

void stretch_one(std::uint8_t* HWY_RESTRICT pixels, int count, const std::uint8_t* strip,
                 Stride stride) {
    const Bytes16 d;
    const LaneSteps a(stride);
    for_each_group(count, [&](int i) HWY_ATTR {
        const auto texels = hn::LoadU(d, strip + a.first_texel(i));
        hn::StoreU(hn::TableLookupBytes(texels, a.later_texels(i)), d, pixels + i);
    });
}

void stretch_two(std::uint8_t* HWY_RESTRICT pixels, int count, const std::uint8_t* strip,
                 Stride stride_a, Stride stride_b) {
    const Bytes16 d;
    const LaneSteps a(stride_a);
    const LaneSteps b(stride_b);
    for_each_group(count, [&](int i) HWY_ATTR {
        const auto texels = hn::LoadU(d, strip + a.first_texel(i) + b.first_texel(i));
        const auto chosen = hn::Add(a.later_texels(i), b.later_texels(i));
        hn::StoreU(hn::TableLookupBytes(texels, chosen), d, pixels + i);
    });
}

// Vectors work out where the texels are, and scalar loads fetch them: gathers are slower.
template <typename NextOffsets>
HWY_INLINE void shade_texels(std::uint8_t* HWY_RESTRICT pixels, int count,
                             const std::uint8_t* texels, const std::uint8_t* shade,
                             const NextOffsets& next_offsets) {
    constexpr int batch = 256;
    const hn::ScalableTag<std::uint32_t> d;
    HWY_ALIGN std::uint32_t offsets[batch];
    for (; count > 0; count -= batch, pixels += batch) {
        const int now = HWY_MIN(count, batch);
        for (int i = 0; i < now; i += static_cast<int>(hn::Lanes(d)))
            hn::Store(next_offsets(), d, offsets + i);
#pragma GCC unroll 4
        for (int i = 0; i < now; ++i)
            pixels[i] = shade[texels[offsets[i]]];
    }
}

void sample_flat(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade,
                 Phase u, Phase v) {
    const hn::ScalableTag<std::uint32_t> d;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(d));
    const auto width = hn::Set(d, texture.width);
    const auto height = hn::Set(d, texture.height);
    auto us = hn::Add(hn::Set(d, u.place), hn::Mul(hn::Iota(d, 0), hn::Set(d, u.step)));
    auto vs = hn::Add(hn::Set(d, v.place), hn::Mul(hn::Iota(d, 0), hn::Set(d, v.step)));
    shade_texels(pixels, count, texture.columns, shade, [&]() HWY_ATTR {
        const auto column = hn::ShiftRight<16>(hn::Mul(hn::ShiftRight<16>(us), width));
        const auto row = hn::ShiftRight<16>(hn::Mul(hn::ShiftRight<16>(vs), height));
        us = hn::Add(us, hn::Set(d, u.step * lanes));
        vs = hn::Add(vs, hn::Set(d, v.step * lanes));
        return hn::Add(hn::Mul(column, height), row);
    });
}

void sample_perspective(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade,
                        Ramp u, Ramp v, Ramp w) {
    const hn::ScalableTag<float> d;
    const hn::ScalableTag<std::int32_t> ints;
    auto xs = hn::Iota(d, 0);
    const auto at = [&](Ramp ramp) HWY_ATTR {
        return hn::Add(hn::Set(d, ramp.start), hn::Mul(xs, hn::Set(d, ramp.step)));
    };
    const auto texel = [&](auto repeats, int size) HWY_ATTR {
        const auto phase = hn::Sub(repeats, hn::Floor(repeats));
        const auto whole = hn::ConvertTo(ints, hn::Mul(phase, hn::Set(d, float(size))));
        return hn::Min(hn::Max(whole, hn::Zero(ints)), hn::Set(ints, size - 1));
    };
    shade_texels(pixels, count, texture.columns, shade, [&]() HWY_ATTR {
        constexpr float horizon = 1e-9F;
        const auto depth = hn::Div(hn::Set(d, 1), hn::Max(at(w), hn::Set(d, horizon)));
        const auto column = texel(hn::Mul(at(u), depth), texture.width);
        const auto row = texel(hn::Mul(at(v), depth), texture.height);
        xs = hn::Add(xs, hn::Set(d, float(hn::Lanes(d))));
        return hn::BitCast(hn::ScalableTag<std::uint32_t>(),
                           hn::Add(hn::Mul(column, hn::Set(ints, texture.height)), row));
    });
}

void overlay(std::uint8_t* HWY_RESTRICT pixels, int count, const std::uint8_t* colours,
             std::uint8_t hole) {
    if (count < stretch_lanes) {
        for (int i = 0; i < count; ++i)
            pixels[i] = colours[i] == hole ? pixels[i] : colours[i];
        return;
    }
    const Bytes16 d;
    for_each_group(count, [&](int i) HWY_ATTR {
        const auto fresh = hn::LoadU(d, colours + i);
        const auto is_hole = hn::Eq(fresh, hn::Set(d, hole));
        hn::StoreU(hn::IfThenElse(is_hole, hn::LoadU(d, pixels + i), fresh), d, pixels + i);
    });
}

void blend(std::uint8_t* pixels, int count, const std::uint8_t* colours, std::uint8_t hole,
           const std::uint8_t* table, bool colour_picks_row) {
    const std::uint8_t* const rows = colour_picks_row ? colours : pixels;
    const std::uint8_t* const places = colour_picks_row ? pixels : colours;
    const Bytes16 d;
    int i = 0;
    for (; i + stretch_lanes <= count; i += stretch_lanes) {
        const auto is_hole = hn::Eq(hn::LoadU(d, colours + i), hn::Set(d, hole));
        if (hn::AllTrue(d, is_hole))
            continue;
        const auto old = hn::LoadU(d, pixels + i);
        const auto row = hn::LoadU(d, rows + i);
        const auto place = hn::LoadU(d, places + i);
        HWY_ALIGN std::uint16_t offsets[stretch_lanes];
        hn::Store(hn::BitCast(Words8(), hn::InterleaveLower(d, place, row)), Words8(), offsets);
        hn::Store(hn::BitCast(Words8(), hn::InterleaveUpper(d, place, row)), Words8(), offsets + 8);
        auto mixed = old;
#pragma GCC unroll 16
        for (int lane = 0; lane < stretch_lanes; ++lane)
            mixed = hn::InsertLane(mixed, lane, table[offsets[lane]]);
        hn::StoreU(hn::IfThenElse(is_hole, old, mixed), d, pixels + i);
    }
    for (; i < count; ++i) {
        const std::uint8_t mixed = table[rows[i] << 8 | places[i]];
        pixels[i] = colours[i] == hole ? pixels[i] : mixed;
    }
}

template <typename Floats>
HWY_INLINE void trace_lanes(Floats d, int i, std::int16_t* rows, Ramp edge, const std::int16_t* low,
                            const std::int16_t* high) {
    const hn::Rebind<std::int16_t, Floats> shorts;
    const auto xs = hn::Add(hn::Iota(d, 0), hn::Set(d, float(i)));
    const auto ys = hn::Add(hn::Set(d, edge.start), hn::Mul(xs, hn::Set(d, edge.step)));
    const auto within = hn::Min(hn::Max(ys, hn::Zero(d)), hn::Set(d, INT16_MAX));
    const auto whole = hn::DemoteTo(shorts, hn::ConvertTo(hn::RebindToSigned<Floats>(), within));
    const auto held =
        hn::Min(hn::Max(whole, hn::LoadU(shorts, low + i)), hn::LoadU(shorts, high + i));
    hn::StoreU(held, shorts, rows + i);
}

void trace(std::int16_t* rows, int count, Ramp edge, const std::int16_t* low,
           const std::int16_t* high) {
    const hn::CappedTag<float, 8> d;
    const auto lanes = static_cast<int>(hn::Lanes(d));
    if (count < lanes) {
        for (int i = 0; i < count; ++i)
            trace_lanes(hn::CappedTag<float, 1>(), i, rows, edge, low, high);
        return;
    }
    for (int i = 0; i < count; i += lanes)
        trace_lanes(d, HWY_MIN(i, count - lanes), rows, edge, low, high);
}

} // namespace mw::raster::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw::raster::kernels {

HWY_EXPORT(stretch_one);
HWY_EXPORT(stretch_two);
HWY_EXPORT(sample_flat);
HWY_EXPORT(sample_perspective);
HWY_EXPORT(overlay);
HWY_EXPORT(blend);
HWY_EXPORT(trace);

void stretch(std::uint8_t* pixels, int count, const std::uint8_t* strip, Stride a) {
    HWY_DYNAMIC_DISPATCH(stretch_one)(pixels, count, strip, a);
}

void stretch(std::uint8_t* pixels, int count, const std::uint8_t* strip, Stride a, Stride b) {
    HWY_DYNAMIC_DISPATCH(stretch_two)(pixels, count, strip, a, b);
}

void sample(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade, Phase u,
            Phase v) {
    HWY_DYNAMIC_DISPATCH(sample_flat)(pixels, count, texture, shade, u, v);
}

void sample(std::uint8_t* pixels, int count, Texture texture, const std::uint8_t* shade, Ramp u,
            Ramp v, Ramp w) {
    HWY_DYNAMIC_DISPATCH(sample_perspective)(pixels, count, texture, shade, u, v, w);
}

void overlay(std::uint8_t* pixels, int count, const std::uint8_t* colours, std::uint8_t hole) {
    HWY_DYNAMIC_DISPATCH(overlay)(pixels, count, colours, hole);
}

void blend(std::uint8_t* pixels, int count, const std::uint8_t* colours, std::uint8_t hole,
           const std::uint8_t* table, bool colour_picks_row) {
    HWY_DYNAMIC_DISPATCH(blend)(pixels, count, colours, hole, table, colour_picks_row);
}

void trace(std::int16_t* rows, int count, Ramp edge, const std::int16_t* low,
           const std::int16_t* high) {
    HWY_DYNAMIC_DISPATCH(trace)(rows, count, edge, low, high);
}

} // namespace mw::raster::kernels
#endif
