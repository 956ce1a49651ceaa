#include "engine/raster/kernels.hpp"

#include <algorithm>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/raster/kernels.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include "image/vector_blocks.hpp"

HWY_BEFORE_NAMESPACE();
namespace mw::raster::HWY_NAMESPACE {

using namespace mw::HWY_NAMESPACE;

// Room for what a kernel reads and writes past the end of a strip.
constexpr int strip_slack = 2 * slack;

using Words = hn::Repartition<std::uint16_t, Lanes>;
using Places = hn::Repartition<std::uint32_t, Lanes>;

// Scalar loads, since gather instructions are slower. So is picking the offsets out of the vector
// that made them, which a compiler does unless they are volatile.
template <typename Offset>
HWY_INLINE hn::Vec<Block> gather(const volatile Offset* offsets, const auto& look_up) {
    auto bytes = hn::Zero(Block());
#pragma GCC unroll 16
    for (int i = 0; i < block; ++i)
        bytes = hn::InsertLane(bytes, i, look_up(offsets[i]));
    return bytes;
}

// Through a table of 256 by 256.
HWY_INLINE hn::Vec<Block> blend(hn::Vec<Block> row, hn::Vec<Block> place, const Remap* table) {
    const Block d;
    const hn::Full128<std::uint16_t> pairs;
    HWY_ALIGN std::uint16_t offsets[block];
    hn::Store(hn::BitCast(pairs, hn::InterleaveLower(d, place, row)), pairs, offsets);
    hn::Store(hn::BitCast(pairs, hn::InterleaveUpper(d, place, row)), pairs, offsets + block / 2);
    return gather(offsets, [table](std::uint16_t at) { return table->data()[at]; });
}

template <typename D>
HWY_INLINE hn::Vec<D> blend(D d, hn::Vec<D> row, hn::Vec<D> place, const Remap* table) {
    if constexpr (hn::MaxLanes(D()) == block) {
        return blend(row, place, table);
    } else {
        const hn::Half<D> half;
        return hn::Combine(
            d, blend(half, hn::UpperHalf(half, row), hn::UpperHalf(half, place), table),
            blend(half, hn::LowerHalf(half, row), hn::LowerHalf(half, place), table));
    }
}

// Mixes vectors of shaded texels into the run, as the style has it.
template <typename D, typename NextColours>
HWY_INLINE void paint(D d, Run run, const DrawStyle style, NextColours next_colours) {
    constexpr int lanes = hn::MaxLanes(D());
    auto [pixels, left] = run;
    for (; style.mix == BlendMode::solid && left > lanes; left -= lanes, pixels += lanes)
        hn::StoreU(next_colours(), d, pixels);
    for (; left > 0; left -= lanes, pixels += lanes) {
        auto colours = next_colours();
        auto shown = hn::FirstN(d, HWY_MIN(left, lanes));
        if (style.mix != BlendMode::solid) {
            shown = hn::AndNot(hn::Eq(colours, hn::Set(d, style.hole)), shown);
            if (style.mix != BlendMode::masked && !hn::AllFalse(d, shown)) {
                const auto old = hn::LoadU(d, pixels);
                const bool reverse = style.mix == BlendMode::blended_in_reverse;
                colours = blend(d, reverse ? colours : old, reverse ? old : colours, style.blend);
            }
        }
        store_some(colours, shown, d, pixels);
    }
}

// Places on a texture, each in the low half of its lane, in 2^-16 of the texture's size.
struct TexturePlaces {
    hn::Vec<Places> u;
    hn::Vec<Places> v;
};

template <typename NextPlaces>
HWY_INLINE void paint_texels(Run run, const Texture texture, const DrawStyle style,
                             NextPlaces next_places) {
    const Places d;
    const auto texel = [d](hn::Vec<Places> place, int size) HWY_ATTR {
        const auto sizes = hn::BitCast(Words(), hn::Set(d, size & 0xFFFF));
        return hn::BitCast(d, hn::MulHigh(hn::BitCast(Words(), place), sizes));
    };
    // Many offsets are written before any is read, which hides the wait for them.
    constexpr int most = 512;
    HWY_ALIGN std::uint32_t offsets[most];
    for (auto [pixels, left] = run; left > 0; left -= most, pixels += most) {
        const int count = HWY_MIN(left, most);
        for (int i = 0; i < (count + block - 1) / block * block; i += hn::MaxLanes(d)) {
            const TexturePlaces at = next_places();
            const auto column = hn::Mul(texel(at.u, texture.width), hn::Set(d, texture.height));
            hn::Store(hn::Add(column, texel(at.v, texture.height)), d, offsets + i);
        }
        const std::uint32_t* next = offsets;
        paint(Block(), {pixels, count}, style, [&]() HWY_ATTR {
            return gather(std::exchange(next, next + block),
                          [&](std::uint32_t at) { return (*style.shade)[texture.columns[at]]; });
        });
    }
}

HWY_INLINE void sample(Run run, const Texture& texture, Phase u, Phase v, const DrawStyle& style) {
    const Places d;
    constexpr std::uint32_t lanes = hn::MaxLanes(d);
    auto us = hn::Add(hn::Set(d, u.place), hn::Mul(hn::Iota(d, 0), hn::Set(d, u.step)));
    auto vs = hn::Add(hn::Set(d, v.place), hn::Mul(hn::Iota(d, 0), hn::Set(d, v.step)));
    paint_texels(run, texture, style, [&]() HWY_ATTR {
        const TexturePlaces at{hn::ShiftRight<16>(us), hn::ShiftRight<16>(vs)};
        us = hn::Add(us, hn::Set(d, u.step * lanes));
        vs = hn::Add(vs, hn::Set(d, v.step * lanes));
        return at;
    });
}

void paint_perspective(Run run, const Texture& texture, FloatWalk u, FloatWalk v, FloatWalk w,
                       const DrawStyle& style) {
    const hn::Rebind<float, Places> d;
    auto xs = hn::Iota(d, 0);
    const auto at = [&](FloatWalk ramp) HWY_ATTR {
        return hn::Add(hn::Set(d, ramp.start), hn::Mul(xs, hn::Set(d, ramp.step)));
    };
    // The low 16 bits of a float from 128 to 129 are its fraction.
    const auto place_of = [d](auto repeats) HWY_ATTR {
        return hn::BitCast(Places(),
                           hn::Add(hn::Sub(repeats, hn::Floor(repeats)), hn::Set(d, 128)));
    };
    paint_texels(run, texture, style, [&]() HWY_ATTR {
        constexpr float horizon = 1e-9F;
        const auto depth = hn::Div(hn::Set(d, 1), hn::Max(at(w), hn::Set(d, horizon)));
        const TexturePlaces places{place_of(hn::Mul(at(u), depth)),
                                   place_of(hn::Mul(at(v), depth))};
        xs = hn::Add(xs, hn::Set(d, float(hn::Lanes(d))));
        return places;
    });
}

// A table of `size` bytes: the low four bits of each index shuffle every block of it, and the other
// bits choose among the results.
template <int size>
HWY_INLINE hn::Vec<Lanes> look_up(const std::uint8_t* table, hn::Vec<Lanes> index) {
    const Lanes d;
    if constexpr (size == block)
        return hn::TableLookupBytes(hn::LoadDup128(d, table),
                                    hn::And(index, hn::Set(d, block - 1)));
    else
        return hn::IfThenElse(hn::TestBit(index, hn::Set(d, size / 2)),
                              look_up<size / 2>(table + size / 2, index),
                              look_up<size / 2>(table, index));
}

// Makes a strip of one period of the column's texels, shaded, in the order that it walks them.
HWY_INLINE void shade_strip(std::uint8_t* strip, const Column& column) {
    const Lanes d;
    const int period = column.period;
    const bool upward = column.method == Column::stretch_upward;
    const std::uint8_t* const shade = column.style.shade->data();
    const std::uint8_t* source = column.texels;
    if (upward)
        source = std::reverse_copy(source, source + period, strip) - period;
    else if (period % vector_size != 0) // Nothing may be read past the texels.
        source = std::copy_n(source, period, strip) - period;
    for (int i = 0; i < period; i += vector_size)
        hn::StoreU(look_up<256>(shade, hn::LoadU(d, source + i)), d, strip + i);

    // A block of pixels can begin at the last texel, and run on into the next period.
    constexpr int reach = block * steepest_stretch;
    for (int done = 0; done < reach; done += HWY_MIN(period, vector_size))
        hn::StoreU(hn::LoadU(d, strip + (period < vector_size ? 0 : done)), d,
                   strip + period + done);
}

// Which texel each pixel of a block shows, counted from the one at the block's first pixel. A pixel
// is a byte but its fraction of a texel takes a word, so even and odd pixels are worked out apart.
class TexelSteps {
public:
    // In 2^-32 texels.
    HWY_INLINE TexelSteps(std::uint32_t place, std::uint64_t step) {
        const Words words;
        const auto even = hn::And(hn::ShiftLeft<1>(hn::Iota(words, 0)), hn::Set(words, block - 1));
        const auto odd = hn::Add(even, hn::Set(words, 1));
        const auto fraction = hn::Set(words, static_cast<std::uint16_t>(step >> 16));
        const auto whole = hn::Set(words, static_cast<std::uint16_t>(step >> 32));
        even_fractions_ = hn::Mul(even, fraction);
        odd_fractions_ = hn::Add(even_fractions_, fraction);
        wholes_ = hn::Add(
            hn::Or(hn::MulHigh(even, fraction), hn::ShiftLeft<8>(hn::MulHigh(odd, fraction))),
            hn::Mul(hn::Or(even, hn::ShiftLeft<8>(odd)), whole));

        const Places d;
        const auto first_pixels =
            hn::AndNot(hn::Set(d, block - 1), hn::ShiftLeft<2>(hn::Iota(d, 0)));
        const auto low_step = hn::Set(d, static_cast<std::uint32_t>(step));
        places_ = hn::Add(hn::Set(d, place), hn::Mul(first_pixels, low_step));
        advance_ = hn::Set(d, static_cast<std::uint32_t>(step) * vector_size);
    }

    HWY_INLINE hn::Vec<Lanes> next() {
        const Words d;
        const auto high_word = hn::Set(d, 0x0302);
        const auto start = hn::TableLookupBytes(hn::BitCast(d, places_), high_word);
        places_ = hn::Add(places_, advance_);
        // The top bit of an average is the carry of the sum.
        const auto even_carries = hn::ShiftRight<15>(hn::AverageRound(even_fractions_, start));
        const auto odd_carries = hn::ShiftRight<7>(hn::AverageRound(odd_fractions_, start));
        return hn::BitCast(
            Lanes(), hn::Add(wholes_, hn::OrAnd(even_carries, odd_carries, hn::Set(d, 0x100))));
    }

private:
    hn::Vec<Words> even_fractions_;
    hn::Vec<Words> odd_fractions_;
    hn::Vec<Words> wholes_;  // A byte for each pixel.
    hn::Vec<Places> places_; // The fraction at each block's first pixel.
    hn::Vec<Places> advance_;
};

// For a walk on which a block of pixels meets up to `windows` blocks of texels.
template <int windows>
HWY_INLINE void stretch_strip(const std::uint8_t* strip, const Column& column) {
    const Lanes d;
    const std::uint64_t period = column.period;
    Phase v = column.v;
    TexelSteps steps(static_cast<std::uint32_t>(v.place * period), v.step * period);
    paint(d, column.run, column.style, [&]() HWY_ATTR {
        const auto index = steps.next();
        const auto through = [&](int window, auto place) HWY_ATTR {
            const auto texels = load_blocks(d, [&](int n) {
                return strip + ((v.place + n * block * v.step) * period >> 32) + window * block;
            });
            return hn::TableLookupBytes(texels, place);
        };
        const auto place = windows == 1 ? index : hn::And(index, hn::Set(d, block - 1));
        auto colours = through(0, place);
#pragma GCC unroll 4
        for (int window = 1; window < windows; ++window)
            colours = hn::IfThenElse(hn::Lt(index, hn::Set(d, window * block)), colours,
                                     through(window, place));
        v.place += vector_size * v.step;
        return colours;
    });
}

void paint_columns(std::span<const Column> columns) {
    HWY_ALIGN std::uint8_t strip[longest_strip + strip_slack];
    const Column* shaded = nullptr;
    for (const Column& column : columns) {
        if (column.method == Column::sample) {
            sample(column.run, {column.texels, 1, column.period}, {}, column.v, column.style);
            continue;
        }
        if (shaded == nullptr || shaded->texels != column.texels ||
            shaded->style.shade != column.style.shade || shaded->period != column.period ||
            shaded->method != column.method) {
            shade_strip(strip, column);
            shaded = &column;
        }
        const std::uint64_t whole_texels = std::uint64_t{column.v.step} * column.period >> 32;
        if (whole_texels == 0)
            stretch_strip<1>(strip, column);
        else if (whole_texels == 1)
            stretch_strip<2>(strip, column);
        else
            stretch_strip<steepest_stretch>(strip, column);
    }
}

HWY_INLINE void stretch_strip(const std::uint8_t* strip, const Span& span) {
    TexelSteps a_steps(span.a.place, span.a.step);
    TexelSteps b_steps(span.b.place, span.b.step);
    const std::uint64_t a_block = std::uint64_t{span.a.step} * block;
    const std::uint64_t b_block = std::uint64_t{span.b.step} * block;
    std::uint64_t a = span.a.place;
    std::uint64_t b = span.b.place;
    paint(Lanes(), span.run, span.style, [&]() HWY_ATTR {
        const auto texels = load_blocks(Lanes(), [&](int n) {
            return strip + ((a + n * a_block) >> 32) + ((b + n * b_block) >> 32);
        });
        a += vector_size / block * a_block;
        b += vector_size / block * b_block;
        return hn::TableLookupBytes(texels, hn::Add(a_steps.next(), b_steps.next()));
    });
}

void paint_spans(const Texture& texture, std::span<const Span> spans) {
    // A strip is stretched only after the next is sampled, so that its stores have time to land.
    HWY_ALIGN std::uint8_t strips[2][max_frame_side + strip_slack];
    for (std::size_t i = 0; i <= spans.size(); ++i) {
        if (i < spans.size()) {
            const Span& span = spans[i];
            const bool direct = span.strip_length == 0;
            sample(direct ? span.run : Run{strips[i & 1], span.strip_length}, texture, span.u,
                   span.v, direct ? span.style : DrawStyle{span.style.shade});
        }
        if (i > 0 && spans[i - 1].strip_length > 0)
            stretch_strip(strips[~i & 1], spans[i - 1]);
    }
}

} // namespace mw::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw::raster {

HWY_EXPORT(paint_columns);
HWY_EXPORT(paint_spans);
HWY_EXPORT(paint_perspective);

void paint_columns(std::span<const Column> columns) {
    HWY_DYNAMIC_DISPATCH(paint_columns)(columns);
}

void paint_spans(const Texture& texture, std::span<const Span> spans) {
    HWY_DYNAMIC_DISPATCH(paint_spans)(texture, spans);
}

void paint_perspective(Run run, const Texture& texture, FloatWalk u, FloatWalk v, FloatWalk w,
                       const DrawStyle& style) {
    HWY_DYNAMIC_DISPATCH(paint_perspective)(run, texture, u, v, w, style);
}

} // namespace mw::raster
#endif
