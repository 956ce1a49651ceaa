#include "engine/raster/region.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/raster/region_kernels.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include "image/vector_blocks.hpp"

HWY_BEFORE_NAMESPACE();
namespace mw::raster::HWY_NAMESPACE {

using namespace mw::HWY_NAMESPACE;

// Calls visit(pixels, inside) for vectors along the rows that between them cover the region.
template <typename Visit>
HWY_INLINE void for_each_vector(Pixels rows, const Region& region, Visit visit) {
    const Lanes d;
    constexpr int band = 255; // Rows, so that a byte can count them.
    for (int x = region.x0; x < region.x1; x += vector_size) {
        const int columns = HWY_MIN(vector_size, region.x1 - x);
        const auto [top, bottom] = region.rows_reached(x, x + columns);
        for (int y = top; y < bottom; y += band) {
            HWY_ALIGN std::uint8_t tops[vector_size]{};
            HWY_ALIGN std::uint8_t bottoms[vector_size]{};
            for (int i = 0; i < columns; ++i) {
                tops[i] = std::clamp<Row>(region.top[x + i] - y, 0, band);
                bottoms[i] = std::clamp<Row>(region.bottom[x + i] - y, 0, band);
            }
            const auto first = hn::Load(d, tops);
            const auto height = hn::Sub(hn::Load(d, bottoms), first);
            for (int i = 0; i < HWY_MIN(band, bottom - y); ++i)
                visit(rows[y + i] + x, hn::Lt(hn::Sub(hn::Set(d, i), first), height));
        }
    }
}

void fill(Pixels rows, const Region& region, std::uint8_t colour) {
    const Lanes d;
    for_each_vector(rows, region, [=](std::uint8_t* pixels, auto inside) HWY_ATTR {
        store_some(hn::Set(d, colour), inside, d, pixels);
    });
}

int count(Pixels rows, const Region& region, std::uint8_t colour) {
    const Lanes d;
    std::size_t found = 0;
    for_each_vector(rows, region, [&](const std::uint8_t* pixels, auto inside) HWY_ATTR {
        found +=
            hn::CountTrue(d, hn::And(inside, hn::Eq(hn::LoadU(d, pixels), hn::Set(d, colour))));
    });
    return static_cast<int>(found);
}

void trace(float start, float step, const Region& within, Row* rows) {
    const hn::Repartition<float, Lanes> d;
    const hn::Rebind<Row, decltype(d)> shorts;
    constexpr int lanes = hn::MaxLanes(d);
    const auto [x0, x1, tops, bottoms] = within;
    auto xs = hn::Iota(d, 0);
    for (int x = x0; x < x1; x += lanes, xs = hn::Add(xs, hn::Set(d, lanes))) {
        const auto ys = hn::Add(hn::Set(d, start), hn::Mul(xs, hn::Set(d, step)));
        const auto on_frame = hn::Min(hn::Max(ys, hn::Zero(d)), hn::Set(d, INT16_MAX));
        const auto whole =
            hn::DemoteTo(shorts, hn::ConvertTo(hn::RebindToSigned<decltype(d)>(), on_frame));
        const auto held =
            hn::Min(hn::Max(whole, hn::LoadU(shorts, tops + x)), hn::LoadU(shorts, bottoms + x));
        store_some(held, hn::FirstN(shorts, HWY_MIN(x1 - x, lanes)), shorts, rows + x);
    }
}

} // namespace mw::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw::raster {

HWY_EXPORT(fill);
HWY_EXPORT(count);
HWY_EXPORT(trace);

void fill(Pixels rows, const Region& region, std::uint8_t colour) {
    HWY_DYNAMIC_DISPATCH(fill)(rows, region, colour);
}

int count(Pixels rows, const Region& region, std::uint8_t colour) {
    return HWY_DYNAMIC_DISPATCH(count)(rows, region, colour);
}

void trace(ScreenLine edge, const Region& within, Row* rows) {
    const auto finite = [](double value) {
        constexpr double far_outside = 1e9;
        return static_cast<float>(
            std::abs(value) < far_outside ? value : std::copysign(far_outside, value));
    };
    const float start = finite(edge.at(within.x0));
    const float step = finite(edge.step);
    // Far walls are a few columns wide, and what a vector has just stored is slow to read in parts.
    constexpr int narrow = 6;
    if (within.x1 - within.x0 > narrow)
        return HWY_DYNAMIC_DISPATCH(trace)(start, step, within, rows);
    for (int x = within.x0; x < within.x1; ++x) {
        const float y = std::max(start + float(x - within.x0) * step, float(within.top[x]));
        rows[x] = static_cast<Row>(std::min(y, float(within.bottom[x])));
    }
}

} // namespace mw::raster
#endif
