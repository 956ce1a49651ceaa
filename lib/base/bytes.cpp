#include "base/bytes.hpp"

#include <isa-l/crc.h>

namespace mw {

std::uint32_t crc32(ByteView bytes, std::uint32_t so_far) {
    return crc32_gzip_refl(so_far, bytes.data(), bytes.size());
}

Blob::Blob(Origin origin, Bytes bytes) : origin_(std::move(origin)) {
    auto owner = std::make_shared<const Bytes>(std::move(bytes));
    bytes_ = *owner;
    owner_ = std::move(owner);
}

} // namespace mw
