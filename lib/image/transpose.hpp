#pragma once

#include <cstddef>
#include <cstdint>

namespace mw {

// Lines of bytes that start `stride` apart.
template <typename Byte>
struct ByteLines {
    Byte* first;
    std::ptrdiff_t stride;

    Byte* operator[](std::ptrdiff_t line) const { return first + line * stride; }
};

// Sets to[j][i] to from[i][j], for `lines` lines of `length` bytes.
void transpose(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to, int lines,
               int length);

} // namespace mw
