#include "base/byte_reader.hpp"

#include <algorithm>

namespace mw {

void ByteReader::take_into(std::span<std::uint8_t> into) {
    std::ranges::copy(take(into.size()), into.begin());
}

bool ByteReader::accept(std::string_view magic) {
    if (!text_of(bytes_.subspan(position_)).starts_with(magic))
        return false;
    position_ += magic.size();
    return true;
}

std::string ByteReader::name(std::size_t width) {
    const std::string_view field = text_of(take(width));
    return std::string(field.substr(0, field.find('\0')));
}

ByteReader ByteReader::at(std::int64_t offset) const {
    if (offset < 0 || static_cast<std::uint64_t>(offset) > size())
        fail("cut off or damaged: offset {} is outside its {} bytes", offset, size());
    ByteReader moved = *this;
    moved.position_ = offset;
    return moved;
}

ByteReader ByteReader::section(std::size_t count) {
    ByteReader part = *this;
    skip(count);
    part.bytes_ = bytes_.first(position_);
    return part;
}

std::size_t ByteReader::checked_count(std::int64_t count, std::size_t record_size,
                                      std::string_view records) const {
    if (count < 0)
        fail("damaged: it claims {} {}", count, records);
    if (static_cast<std::uint64_t>(count) > remaining() / record_size)
        fail("cut off: it claims {} {} but has room for {}", count, records,
             remaining() / record_size);
    return count;
}

void ByteReader::fail_cut_off(std::size_t wanted) const {
    fail("cut off: {} more bytes are needed and {} are left", wanted, remaining());
}

} // namespace mw
