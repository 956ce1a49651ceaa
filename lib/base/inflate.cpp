#include "base/inflate.hpp"

#include "base/limits.hpp"

#include <isa-l/igzip_lib.h>

namespace mw {

Bytes inflate_zlib(ByteView packed, std::size_t limit, const Origin& origin) {
    constexpr std::size_t piece = 1 << 16;
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = ISAL_ZLIB;
    state->next_in = const_cast<std::uint8_t*>(packed.data()); // It is only read.
    state->avail_in = packed.size();
    Bytes plain;
    while (state->block_state != ISAL_BLOCK_FINISH) {
        plain.resize(plain.size() + piece);
        state->next_out = &plain[plain.size() - piece];
        state->avail_out = piece;
        if (isal_inflate(state.get()) != ISAL_DECOMP_OK ||
            (state->avail_out > 0 && state->block_state != ISAL_BLOCK_FINISH))
            fail(origin, "the compressed data is damaged");
        plain.resize(at_most(limit, plain.size() - state->avail_out, "bytes", origin));
    }
    return plain;
}

} // namespace mw
