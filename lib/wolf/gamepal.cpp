#include "wolf/gamepal.hpp"

namespace mw::wolf {

std::optional<Palette> read_gamepal_object(ByteReader in) {
    // An OMF file is a run of records: a type, a length, and that many bytes.
    constexpr std::uint8_t header_record = 0x80;
    constexpr std::uint8_t data_record = 0xA0;
    constexpr std::size_t record_start = 3;
    constexpr std::size_t segment_and_offset = 3;
    constexpr std::size_t checksum = 1;
    if (in.at_end() || ByteReader(in).u8() != header_record)
        return std::nullopt;
    while (in.remaining() >= record_start) {
        const std::uint8_t type = in.u8();
        const std::size_t length = in.u16();
        if (length > in.remaining())
            break;
        ByteReader record = in.section(length);
        if (type == data_record && length == segment_and_offset + palette_bytes + checksum) {
            record.skip(segment_and_offset);
            return read_vga_palette(record);
        }
    }
    return std::nullopt;
}

} // namespace mw::wolf
