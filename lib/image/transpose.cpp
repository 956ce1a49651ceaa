#include "image/transpose.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/transpose.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int side = 16;

// Interleaving the first eight lines with the last eight rotates the bits of every byte's address
// by one. Four rounds exchange the four bits of its line with the four of its place.
HWY_INLINE void transpose_square(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to) {
    const hn::Full128<std::uint8_t> d;
    hn::Vec<decltype(d)> lines[2][side];
#pragma GCC unroll 16
    for (int i = 0; i < side; ++i)
        lines[0][i] = hn::LoadU(d, from[i]);
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        const auto& old = lines[round & 1];
#pragma GCC unroll 8
        for (int i = 0; i < side / 2; ++i) {
            lines[~round & 1][2 * i] = hn::InterleaveLower(d, old[i], old[i + side / 2]);
            lines[~round & 1][2 * i + 1] = hn::InterleaveUpper(d, old[i], old[i + side / 2]);
        }
    }
#pragma GCC unroll 16
    for (int i = 0; i < side; ++i)
        hn::StoreU(lines[0][i], d, to[i]);
}

void transpose(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to, int lines,
               int length) {
    if (lines < side || length < side) {
        for (int j = 0; j < length; ++j)
            for (int i = 0; i < lines; ++i)
                to[j][i] = from[i][j];
        return;
    }
    // A square that would stick out is moved back to overlap its neighbour.
    for (int line = 0; line < lines; line += side) {
        const int i = HWY_MIN(line, lines - side);
        for (int place = 0; place < length; place += side) {
            const int j = HWY_MIN(place, length - side);
            transpose_square({from[i] + j, from.stride}, {to[j] + i, to.stride});
        }
    }
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(transpose);

void transpose(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to, int lines,
               int length) {
    HWY_DYNAMIC_DISPATCH(transpose)(from, to, lines, length);
}

} // namespace mw
#endif
