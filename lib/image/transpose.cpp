#include "image/transpose.hpp"

namespace mw {

void transpose(ByteLines<const std::uint8_t> from, ByteLines<std::uint8_t> to, int lines,
               int length) {
    for (int j = 0; j < length; ++j)
        for (int i = 0; i < lines; ++i)
            to[j][i] = from[i][j];
}

} // namespace mw
