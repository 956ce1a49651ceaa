#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace mw {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// The CRC-32 of ZIP and PNG. Pass the result so far to continue over more bytes.
std::uint32_t crc32(ByteView bytes, std::uint32_t so_far = 0);

// The contents of a file or archive entry. Copies share the bytes, which stay where they are for
// as long as any copy lives.
class Blob {
public:
    Blob() = default;
    Blob(Origin origin, Bytes bytes);
    Blob(Origin origin, ByteView bytes, std::shared_ptr<const void> owner)
        : origin_(std::move(origin)), bytes_(bytes), owner_(std::move(owner)) {}

    const Origin& origin() const { return origin_; }
    ByteView bytes() const { return bytes_; }
    std::string_view text() const { return text_of(bytes_); }

private:
    Origin origin_;
    ByteView bytes_;
    std::shared_ptr<const void> owner_;
};

} // namespace mw
