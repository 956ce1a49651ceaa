#pragma once

#include "base/bytes.hpp"

#include <bit>
#include <cstring>
#include <string>
#include <tuple>
#include <type_traits>

namespace mw {

static_assert(std::endian::native == std::endian::little, "every format here is little-endian");

// A cursor over bytes that throws an Error naming their origin rather than read past their end.
// It borrows the bytes and the origin, so it is for passing down, not for keeping.
class ByteReader {
public:
    ByteReader(ByteView bytes) : bytes_(bytes) {}
    ByteReader(const Bytes& bytes) : bytes_(bytes) {}
    ByteReader(const Blob& blob) : bytes_(blob.bytes()), origin_(&blob.origin()) {}

    std::size_t size() const { return bytes_.size(); }
    std::size_t position() const { return position_; }
    std::size_t remaining() const { return bytes_.size() - position_; }
    bool at_end() const { return remaining() == 0; }

    template <typename Number>
    Number read() {
        Number value;
        read_into(std::tie(value));
        return value;
    }
    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::int16_t i16() { return read<std::int16_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    std::int32_t i32() { return read<std::int32_t>(); }
    std::uint32_t u32() { return read<std::uint32_t>(); }

    // Reads a packed record into the fields that std::tie gathered, in their order.
    template <typename... Numbers>
    void read_into(std::tuple<Numbers&...> fields) {
        static_assert((std::is_arithmetic_v<Numbers> && ...));
        const std::uint8_t* next = take((sizeof(Numbers) + ...)).data();
        const auto copy = [&](auto& field) {
            std::memcpy(&field, next, sizeof field);
            next += sizeof field;
        };
        std::apply([&](auto&... field) { (copy(field), ...); }, fields);
    }

    ByteView take(std::size_t count) {
        if (count > remaining())
            fail_cut_off(count);
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }
    // Fills `into` with the next bytes.
    void take_into(std::span<std::uint8_t> into);
    ByteView rest() { return take(remaining()); }
    void skip(std::size_t count) { take(count); }
    // Moves past `magic` if that comes next.
    bool accept(std::string_view magic);
    // A text field of fixed width, up to its first NUL.
    std::string name(std::size_t width);

    // A second cursor over the same bytes, for following an offset that they hold.
    ByteReader at(std::int64_t offset) const;
    // A cursor that ends after the next `count` bytes, which this one moves past.
    ByteReader section(std::size_t count);

    // Checks a count read from the file against the bytes left, before anything is allocated.
    std::size_t checked_count(std::int64_t count, std::size_t record_size,
                              std::string_view records) const;

    template <typename... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
        throw Error(origin(), fmt::format(cause, std::forward<Args>(args)...), position_);
    }
    Origin origin() const { return origin_ != nullptr ? *origin_ : Origin{}; }

private:
    [[noreturn]] void fail_cut_off(std::size_t wanted) const;

    ByteView bytes_;
    const Origin* origin_ = nullptr;
    std::size_t position_ = 0;
};

} // namespace mw
