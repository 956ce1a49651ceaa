#include "image/zlib_writer.hpp"

#include "base/error.hpp"

#include <isa-l/igzip_lib.h>

#include <array>
#include <utility>

namespace mw {
namespace {

// Too large for the stack, and too slow to allocate for each of a thousand small tiles.
struct Deflater {
    isal_zstream stream;
    Bytes tables = Bytes(ISAL_DEF_LVL1_DEFAULT);
    std::array<std::uint8_t, 64 << 10> output;
};

Deflater& this_threads_deflater() {
    thread_local Deflater deflater;
    return deflater;
}

void require_compressed(int status) {
    if (status != COMP_OK)
        fail("cannot make a PNG: compression failed");
}

} // namespace

ZlibWriter::ZlibWriter() {
    auto& [stream, tables, output] = this_threads_deflater();
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = tables.data();
    stream.level_buf_size = tables.size();
}

// In a stream without history, ISA-L's x86 code for levels 1 and 2 hashes the wrong register for
// the third byte: one that holds the address of the isal_zstream (.write_first_byte in
// igzip_icf_body_h1_gr_bt.asm). Which matches it finds then differs by thread and by run. So the
// first byte is stored in a block of its own, and handed to ISA-L as history.
void ZlibWriter::start_with(std::uint8_t first) {
    constexpr std::uint8_t deflate_with_32k_window = 0x78;
    constexpr std::uint8_t fast_level = 0x5E;
    constexpr std::uint8_t stored_block = 0; // Then its length, and that inverted.
    packed_ = {deflate_with_32k_window, fast_level, stored_block, 0x01, 0x00, 0xFE, 0xFF, first};
    require_compressed(isal_deflate_set_dict(&this_threads_deflater().stream, &first, 1));
}

void ZlibWriter::add(std::span<std::uint8_t> piece, bool is_last) {
    checksum_ = isal_adler32(checksum_, piece.data(), piece.size());
    if (packed_.empty()) {
        start_with(piece.front());
        piece = piece.subspan(1);
    }
    auto& [stream, tables, output] = this_threads_deflater();
    stream.next_in = piece.data();
    stream.avail_in = piece.size();
    stream.end_of_stream = is_last ? 1 : 0;
    while (is_last ? stream.internal_state.state != ZSTATE_END : stream.avail_in > 0) {
        stream.next_out = output.data();
        stream.avail_out = output.size();
        require_compressed(isal_deflate(&stream));
        packed_.insert(packed_.end(), output.data(), stream.next_out);
    }
}

Bytes ZlibWriter::finish() {
    for (const int shift : {24, 16, 8, 0})
        packed_.push_back(checksum_ >> shift);
    return std::move(packed_);
}

} // namespace mw
