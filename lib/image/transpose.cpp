#include "image/transpose.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/transpose.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include "image/vector_blocks.hpp"

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

// Transposes one square in each block of a vector, so that whole vectors are written.
//
// Interleaving the first eight lines with the last eight rotates the bits of every byte's address
// by one. Four rounds exchange the four bits of its line with the four of its place.
template <typename D>
HWY_INLINE void transpose_squares(D d, ByteLines<const std::uint8_t> from,
                                  ByteLines<std::uint8_t> to) {
    hn::Vec<D> lines[2][block];
#pragma GCC unroll 16
    for (int i = 0; i < block; ++i)
        lines[0][i] = load_blocks(d, [&](int square) { return from[square * block + i]; });
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        const auto& old = lines[round & 1];
#pragma GCC unroll 8
        for (int i = 0; i < block / 2; ++i) {
            lines[~round & 1][2 * i] = hn::InterleaveLower(d, old[i], old[i + block / 2]);
            lines[~round & 1][2 * i + 1] = hn::InterleaveUpper(d, old[i], old[i + block / 2]);
        }
    }
#pragma GCC unroll 16
    for (int i = 0; i < block; ++i)
        hn::StoreU(lines[0][i], d, to[i]);
}

// Squares that would stick out are moved back to overlap their neighbours.
template <typename D>
HWY_INLINE void transpose_with(D d, ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to,
                               int lines, int length) {
    constexpr int lanes = hn::MaxLanes(D());
    for (int line = 0; line < lines; line += lanes) {
        const int i = HWY_MIN(line, lines - lanes);
        for (int place = 0; place < length; place += block) {
            const int j = HWY_MIN(place, length - block);
            transpose_squares(d, {from[i] + j, from.stride}, {to[j] + i, to.stride});
        }
    }
}

void transpose(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to, int lines,
               int length) {
    if (lines >= vector_size && length >= block)
        return transpose_with(Lanes(), from, to, lines, length);
    if (lines >= block && length >= block)
        return transpose_with(Block(), from, to, lines, length);
    for (int j = 0; j < length; ++j)
        for (int i = 0; i < lines; ++i)
            to[j][i] = from[i][j];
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
