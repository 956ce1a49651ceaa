#pragma once

#include "base/bytes.hpp"

#include <cstdint>
#include <span>

namespace mw {

// Writes a zlib stream with ISA-L, which is some twenty times as fast as the zlib behind libpng.
// On one kind of processor, the same pieces always give the same bytes.
//
// A thread may have one at a time, since they share its buffers. Private to this library.
class ZlibWriter {
public:
    ZlibWriter();

    // No piece is empty. It is not changed, though ISA-L's types do not promise that.
    void add(std::span<std::uint8_t> piece, bool is_last);
    // After the last piece.
    Bytes finish();

private:
    void start_with(std::uint8_t first);

    Bytes packed_;
    std::uint32_t checksum_ = 1; // Adler-32.
};

} // namespace mw
