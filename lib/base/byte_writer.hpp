#pragma once

#include "base/bytes.hpp"

#include <cstring>
#include <tuple>
#include <type_traits>

namespace mw {

// Builds a little-endian file in memory: the mirror image of ByteReader.
class ByteWriter {
public:
    std::size_t size() const { return bytes_.size(); }
    void reserve(std::size_t bytes);

    template <typename Number>
    void write(Number value) {
        bytes_.resize(size() + sizeof value);
        overwrite(size() - sizeof value, value);
    }
    void u8(std::uint8_t value) { bytes_.push_back(value); }
    void i16(std::int16_t value) { write(value); }
    void u16(std::uint16_t value) { write(value); }
    void i32(std::int32_t value) { write(value); }
    void u32(std::uint32_t value) { write(value); }

    // Writes the fields that std::tie gathered as a packed record.
    template <typename... Numbers>
    void write_from(std::tuple<Numbers&...> fields) {
        std::apply([this](auto... field) { (this->write(field), ...); }, fields);
    }

    // Fills in a size or an offset that was not yet known when its place was written.
    template <typename Number>
    void overwrite(std::size_t position, Number value) {
        static_assert(std::is_arithmetic_v<Number>);
        std::memcpy(&bytes_.at(position + sizeof value - 1) + 1 - sizeof value, &value,
                    sizeof value);
    }

    void append(ByteView bytes);
    void append(std::string_view text) { append(bytes_of(text)); }
    // A text field padded with NULs. Throws if the text is longer than the field.
    void name(std::string_view text, std::size_t width);

    Bytes finish() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

} // namespace mw
